name: eldercare
titles: [Kindhours, Carecircle Desk, Hearthside Care, Gentlevisit, Silverlane, Tendwell]
phrases: [in good spirits, did not finish lunch, daughter will phone, walked to the garden]
entities:
  - {singular: resident, plural: residents, verb: Admit resident, quantity: visitors, amount: fees, flag: mobile, text: preferences,
     group: wing, groups: [rose, willow, oak],
     label: name, names: [Dorothy Hale, Donald Pym, Doris Wong, Margaret Ash, Mario Conti, Mabel King, Walter Boyd, Wanda Lis, Wally Singh, Edna Fox]}
  - {singular: visit, plural: visits, verb: Schedule visit, quantity: carers, amount: minutes, flag: done, text: observations,
     group: round, groups: [breakfast, midday, bedtime],
     label: duty, names: [Bathing, Bandage change, Blood pressure, Medication, Meal prep, Mobility walk, Shopping, Shaving, Laundry, Letter reading]}
  - {singular: outing, plural: outings, verb: Plan outing, quantity: seats, amount: cost, flag: accessible, text: arrangements,
     group: transport, groups: [minibus, taxi, walking],
     label: destination, names: [Garden centre, Gallery, Golf range, Seaside, Seniors dance, Service, Tea room, Theatre, Town market, Pier]}
