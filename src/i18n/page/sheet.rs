messages! {
    gear_tab => "Gear", "Equipamento";
    any_goal_tab => "Any item or count", "Qualquer item ou quantidade";
    want_all => "Everything in one grade", "Tudo de um grau";
    all_of_grade(grade) => "All {grade}", "Tudo {grade}";
    worn_now => "Worn now", "Em uso";
    wanted => "Wanted", "Quero";
    no_piece => "Nothing", "Nada";
    wears(piece) => "wears {piece}", "em uso: {piece}";
    wears_nothing => "wears nothing", "nada em uso";
    worn_hint =>
        "What you wear is in your bag, and counts in the plan. Choosing nothing, or a piece that the bag lacks, takes the old one out.",
        "A peça em uso fica na bolsa e conta no plano. Escolher nada, ou uma peça que não está lá, tira a antiga da bolsa.";
    save => "Save", "Salvar";
    cancel => "Cancel", "Cancelar";
    order_title => "In this order", "Nesta ordem";
    sooner_order(goal, time) => "Another order gives the first pieces sooner. {goal}: {time}.", "Outra ordem entrega as primeiras peças antes. {goal}: {time}.";
    use_order => "Use that order", "Usar essa ordem";
    goal_ready(piece) => "Ready: {piece}", "Pronto: {piece}";
    equip => "Wear it", "Equipar";
    did_equip(piece) => "Now worn: {piece}", "Em uso: {piece}";
    did_edit_gear => "Gear changed", "Equipamento alterado";
}
