messages! {
    gear_tab => "Gear", "Equipamento";
    any_goal_tab => "Any item or count", "Qualquer item ou quantidade";
    want_all => "Everything in one grade", "Tudo de um grau";
    all_of_grade(grade) => "All {grade}", "Tudo {grade}";
    worn_now => "Worn now", "Uso agora";
    wanted => "Wanted", "Quero";
    no_piece => "Nothing", "Nada";
    wears(piece) => "wears {piece}", "em uso: {piece}";
    wears_nothing => "wears nothing", "nada em uso";
    worn_hint =>
        "It counts in the plan like any piece in your bag. One that the bag lacks takes the old one's place.",
        "A peça conta no plano como qualquer outra da bolsa. Se ela não estiver lá, entra no lugar da antiga.";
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
