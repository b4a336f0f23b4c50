name: laboratory
titles: [Benchnote, Pipettly, Assayer, Samplewise, Labmoor, Centrifuge Desk]
phrases: [keep on ice, repeat in triplicate, label was smudged, control looks off]
entities:
  - {singular: sample, plural: samples, verb: Log sample, quantity: aliquots, amount: volume, flag: frozen, text: observations,
     group: storage, groups: [fridge, freezer, bench],
     label: specimen, names: [Serum A1, Serum A2, Soil core 7, Plasma B4, Plant leaf 3, Pond water, Tissue C9, Tissue D2, Toxin blank, Yeast 12]}
  - {singular: reagent, plural: reagents, verb: Order reagent, quantity: bottles, amount: cost, flag: hazardous, text: handling,
     group: grade, groups: [technical, analytical, molecular],
     label: chemical, names: [Acetone, Acetic acid, Agarose, Ethanol, EDTA, Ether, Methanol, Magnesium chloride, Glycerol, Glucose]}
  - {singular: instrument, plural: instruments, verb: Book instrument, quantity: bookings, amount: rate, flag: calibrated, text: procedure,
     group: room, groups: [wet lab, imaging, cold room],
     label: name, names: [Centrifuge, Cell counter, Confocal, Spectrometer, Sequencer, Sonicator, Microscope, Microtome, Incubator, Imager]}
