"""Writes small graphs, sound and faulty, into a directory. Each logit is the id of the token after its marker."""

import sys
from pathlib import Path

from onnx import TensorProto, helper

SEQUENCES = ["input_ids", "position_ids", "q_group", "i_group"]
MARKERS = ["choice_q", "choice_items", "score_q", "score_items", "noul_q", "noul_t", "noul_f"]
OUTPUTS = {"choice_logits": "choice_items", "score_logits": "score_items", "noul_logits": "noul_f"}


def write(name, inputs=SEQUENCES + MARKERS, outputs=OUTPUTS, kind=TensorProto.FLOAT):
    nodes = [
        helper.make_node("Constant", [], ["zero"], value_int=0),
        helper.make_node("Constant", [], ["one"], value_int=1),
        helper.make_node("Gather", ["input_ids", "zero"], ["ids"]),
    ]
    for output in outputs:
        nodes += [
            helper.make_node("Add", [OUTPUTS[output], "one"], [f"{output}.at"]),
            helper.make_node("Gather", ["ids", f"{output}.at"], [f"{output}.ids"]),
            helper.make_node("Cast", [f"{output}.ids"], [output], to=kind),
        ]

    def describe(tensor, source, element):
        rank = 1 if source in MARKERS and not source.endswith("items") else 2
        return helper.make_tensor_value_info(tensor, element, [None] * rank)

    graph = helper.make_graph(
        nodes,
        name,
        [describe(tensor, tensor, TensorProto.INT64) for tensor in inputs],
        [describe(tensor, OUTPUTS[tensor], kind) for tensor in outputs],
    )
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)
    Path(sys.argv[1], name).write_bytes(model.SerializeToString())


write("float32")
write("float16", kind=TensorProto.FLOAT16)
write("masked", inputs=[*SEQUENCES, *MARKERS, "attention_mask", "token_type_ids"])
write("no-input", inputs=SEQUENCES[:3] + MARKERS)
write("extra-input", inputs=[*SEQUENCES, *MARKERS, "pixels"])
write("no-output", outputs=["choice_logits", "score_logits"])
write("integers", kind=TensorProto.INT32)
