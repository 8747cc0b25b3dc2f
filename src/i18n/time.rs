//! What the page and the command line both say about time.

use super::Lang;
use crate::model::limits;

const DAYS_PER_YEAR: f64 = 365.25;
const MINUTES_PER_HOUR: f64 = 60.0;

messages! {
    one_minute(count) => "{count} minute", "{count} minuto";
    many_minutes(count) => "{count} minutes", "{count} minutos";
    one_day(count) => "{count} day", "{count} dia";
    many_days(count) => "{count} days", "{count} dias";
    one_year(count) => "{count} year", "{count} ano";
    many_years(count) => "{count} years", "{count} anos";
    first_day => "under a day", "menos de 1 dia";

    about(time) => "About {time}", "Cerca de {time}";
    no_less_than(time) => "At least {time}", "Pelo menos {time}";
    at_hours(hours) => "at {hours} a day", "jogando {hours} por dia";
    of_play => "of play", "de jogo";
    most_finish_by(pace, time) => "{pace}; 9 in 10 finish by {time}.", "{pace}; 9 em cada 10 terminam em até {time}.";
    no_farming => "No farming needed", "Não precisa farmar";
    bag_is_enough => "The bag pays for all of it.", "Você já tem o suficiente.";
    chance_of_finishing(percent) => "{percent} chance", "{percent} de chance";
    rests_on_luck => "of ever finishing: it rests on luck with what is in your bag.", "de terminar: depende de ter sorte com o que há na bolsa.";
    assumes_level(level) => "This assumes level {level}.", "A conta supõe nível {level}.";
    amount_of(count, item) => "{count} {item}", "{count} de {item}";
    out_of_reach => "Out of reach for now", "Fora de alcance por enquanto";
    no_source_for(items) => "No source in use gives enough {items}.", "Nenhuma fonte em uso rende {items} em quantidade suficiente.";
    no_estimate => "No estimate", "Sem estimativa";
    waiting_for(items) => "You are waiting for the {items}.", "O que mais demora: {items}.";

    remedies_title => "What would give it a source", "O que resolveria";
    gives(item) => "gives {item}", "rende {item}";
    schedule_title => "Where to spend the time", "Onde gastar o tempo";
    days_and_play(days, hours) => "{days}, with {hours} of play in all", "{days}, com {hours} de jogo no total";
    schedule_hint(time) =>
        "On average yields it takes {time}. The headline is the typical player's time, which luck makes different.",
        "Com drops na média, leva {time}. O número do topo vale para metade dos jogadores, por isso é diferente.";
    a_day_at_most(count) => "at most {count} a day", "no máximo {count} por dia";
    resources_title => "When each thing is complete", "Quando cada coisa fica pronta";
    resources_hint => "For a typical player: after this, more of it would not help. Fees count until the last material is in.", "Para o jogador típico: depois disso, juntar mais não adianta. As taxas contam até chegar o último material.";
    left_over_title => "What is left over", "O que sobra";
    left_over_hint => "What the plan gathers and doesn't spend, on average.", "O que o plano junta e não gasta, em média.";
}

impl Lang {
    /// One decimal while that matters, and whole numbers after.
    pub fn estimate(self, number: f64) -> String {
        match number {
            small if small < 9.95 => self.decimal(if small > 0.0 { small.max(0.1) } else { 0.0 }, 1),
            vast if vast > limits::TOTAL as f64 => format!(">{}", self.short(limits::TOTAL)),
            _ => self.short(number.round() as u64),
        }
    }

    fn measure(self, number: f64, one: fn(Self, &str) -> String, many: fn(Self, &str) -> String) -> String {
        let unit =
            if self.is_singular((number * 10.0).round().max(number.ceil().min(1.0)) / 10.0) { one } else { many };
        unit(self, &self.estimate(number))
    }

    pub fn play_time(self, hours: f64) -> String {
        if hours < 1.0 {
            self.measure((hours * MINUTES_PER_HOUR).ceil(), Self::one_minute, Self::many_minutes)
        } else {
            self.measure(hours, Self::one_hour, Self::many_hours)
        }
    }

    pub fn days(self, days: f64) -> String {
        self.measure(days, Self::one_day, Self::many_days)
    }

    pub fn exact_days(self, days: f64) -> String {
        if days < 10.0 { self.days(days) } else { self.many_days(&self.decimal(days, 1)) }
    }

    /// In days or years, and with no fraction of a first day.
    pub fn duration(self, days: f64) -> String {
        if days < 0.95 { self.first_day().to_owned() } else { self.years(days).unwrap_or_else(|| self.days(days)) }
    }

    /// Nothing for less than a year.
    pub fn years(self, days: f64) -> Option<String> {
        (days >= DAYS_PER_YEAR).then(|| self.measure(days / DAYS_PER_YEAR, Self::one_year, Self::many_years))
    }
}
