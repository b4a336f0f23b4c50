name: videoediting
titles: [Cutroom, Splicely, Timelinery, Renderbay, Clipmoor, Roughcut Hub]
phrases: [trim the first second, audio drifts here, use the wide shot, client wants it shorter]
entities:
  - {singular: clip, plural: clips, verb: Import clip, quantity: takes, amount: seconds, flag: selected, text: notes,
     group: bin, groups: [interviews, b-roll, graphics],
     label: shot, names: [Drone pan, Drone rise, Door close, Street wide, Street close, Studio intro, Kitchen talk, Kids playing, Logo sting, Lower third]}
  - {singular: render, plural: renders, verb: Start render, quantity: outputs, amount: gigabytes, flag: queued, text: comment,
     group: codec, groups: [h264, prores, av1],
     label: preset, names: [Web 1080, Web 4K, Wide master, Social square, Social tall, Screener, Broadcast, Burned captions, Archive, Audio only]}
  - {singular: effect, plural: effects, verb: Add effect, quantity: keyframes, amount: strength, flag: disabled, text: settings,
     group: family, groups: [colour, motion, audio],
     label: filter, names: [Blur, Black and white, Bloom, Stabilise, Slow motion, Sharpen, Denoise, Dissolve, Ducking, Vignette]}
