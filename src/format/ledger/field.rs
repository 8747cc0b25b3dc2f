//! What a column of a log may hold, and the headings that it goes by.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Time,
    Origin,
    From,
    To,
    Amount,
    Fee,
    Account,
    Opening,
    Closing,
    Kind,
    Joined,
}

/// Each field's own name comes first.
pub const HEADINGS: [(Field, &str); 11] = [
    (
        Field::Time,
        "time|date|timestamp|datetime|date time|created at|when|data|hora|horario|data hora|data e hora|quando",
    ),
    (Field::Origin, "origin|reason|source|activity|origem|motivo|razao|fonte|atividade"),
    (Field::From, "from|payer|sender|de|pagador|remetente"),
    (Field::To, "to|payee|receiver|recipient|para|recebedor|destinatario|destino"),
    (Field::Amount, "amount|value|change|delta|valor|quantia|montante|variacao"),
    (Field::Fee, "fee|tax|taxa|tarifa|imposto"),
    (Field::Account, "account|character|player|conta|personagem|jogador"),
    (Field::Opening, "opening|opening balance|saldo inicial|inicial|abertura"),
    (Field::Closing, "closing|closing balance|saldo final|final|fechamento"),
    (Field::Kind, "kind|type|tipo"),
    (Field::Joined, "joined|entrou|entrada|ingresso|cadastro|criado em|desde"),
];

impl Field {
    pub fn id(self) -> &'static str {
        HEADINGS[self as usize].1.split('|').next().unwrap_or_default()
    }
}
