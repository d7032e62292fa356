package dogwatch.stations.gamemaster;

import static java.util.Objects.requireNonNullElse;

import dogwatch.sim.contract.Exhaustive;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Station;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.DecisionPlan;
import dogwatch.sim.scenario.Effect;
import dogwatch.sim.scenario.IncidentPlan;
import dogwatch.sim.scenario.Objective;
import dogwatch.sim.scenario.Order;
import dogwatch.sim.scenario.PriceText;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.scenario.Speaker;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.styles.text.Texts;
import dogwatch.viewmodels.cards.ConditionText;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Puts a scenario's outcomes and conditions into words for the game master, who may know everything. */
record StoryWords(ShipState ship, Texts texts) {

    /** Returns what an event does, with the outcome that says most about it first. */
    List<String> outcomes(Scenario.Event event) {
        List<String> all = Stream.concat(
                        event.outcomes().stream()
                                .sorted(Comparator.comparingInt(StoryWords::rank))
                                .map(this::of),
                        Stream.ofNullable(event.posture()).map(posture -> texts.name("posture", posture)))
                .toList();
        return all.isEmpty() ? List.of(texts.get("does.nothing")) : all;
    }

    private static int rank(Effect effect) {
        if (effect instanceof Effect.EndWatch) {
            return 0;
        }
        boolean told = effect instanceof Effect.Say
                || effect instanceof Effect.EmitEvent
                || effect instanceof Effect.OpenDecision
                || effect instanceof Effect.SpawnTask
                || effect instanceof Effect.SpawnIncident
                || effect instanceof Effect.SpawnContact;
        return told ? 1 : 2;
    }

    // The effects that are not named here belong to the ship's own cures and calls, and no file can ask for them.
    @Exhaustive(
            value = Effect.class,
            otherwise = {
                Effect.TakeLane.class,
                Effect.IsolateCoolant.class,
                Effect.AbandonRoom.class,
                Effect.Reclaim.class,
                Effect.BringOnline.class,
                Effect.ReportRooms.class,
                Effect.Untold.class,
                Effect.AdjustValue.class,
                Effect.AdjustGauge.class
            })
    private String of(Effect effect) {
        if (effect instanceof Effect.Say say) {
            Station to = say.to();
            Message who =
                    scenario().speaker(say.target()).orElse(Speaker.CAPTAIN).name();
            return to == null
                    ? texts.get("does.say", who, say.value())
                    : texts.get("does.say_to", who, texts.name("station", to), say.value());
        } else if (effect instanceof Effect.EmitEvent line) {
            return texts.get("does.announce", line.value());
        } else if (effect instanceof Effect.OpenDecision open) {
            return scenario()
                    .decision(open.target())
                    .map(plan -> texts.get("does.ask", plan.speaker().name(), plan.text()))
                    .orElse(open.target());
        } else if (effect instanceof Effect.SpawnTask spawn) {
            return texts.get("does.task", task(spawn.target()));
        } else if (effect instanceof Effect.CancelTask cancel) {
            return texts.get("does.cancel_task", task(cancel.target()));
        } else if (effect instanceof Effect.SpawnIncident spawn) {
            return texts.get("does.incident", incident(spawn.target()));
        } else if (effect instanceof Effect.ResolveIncident resolve) {
            return texts.get("does.resolve", incident(resolve.target()));
        } else if (effect instanceof Effect.SpawnContact spawn) {
            return texts.get("does.contact", contact(spawn.target()));
        } else if (effect instanceof Effect.MoveContact move) {
            return texts.get("does.move", contact(move.target()));
        } else if (effect instanceof Effect.RemoveContact remove) {
            return texts.get("does.remove", contact(remove.target()));
        } else if (effect instanceof Effect.SetFlag set) {
            return texts.get("does.set_flag", set.target(), Texts.decimal(set.value()));
        } else if (effect instanceof Effect.AdjustFlag adjust) {
            return texts.get("does.adjust_flag", adjust.target(), Texts.decimal(adjust.value()));
        } else if (effect instanceof Effect.RevealObjective reveal) {
            return texts.get("does.reveal", objective(reveal.target()));
        } else if (effect instanceof Effect.CancelObjective cancel) {
            return texts.get("does.cancel_objective", objective(cancel.target()));
        } else if (effect instanceof Effect.EndWatch end) {
            return Optional.ofNullable(end.target())
                    .flatMap(scenario()::ending)
                    .map(ending -> texts.get("does.ending", ending.title()))
                    .orElseGet(() -> texts.get("does.end"));
        } else if (effect instanceof Effect.ShowPicture show) {
            return texts.get("does.picture", show.value().isEmpty() ? show.target() : show.value());
        } else if (effect instanceof Effect.PlaySound play) {
            return texts.get("does.sound", play.target());
        } else if (effect instanceof Effect.Cue cue) {
            return texts.get("does.cue", cue.target());
        } else if (effect instanceof Effect.SetDirector set) {
            return texts.get("does.director", Texts.percent(set.value().intensity()));
        } else if (effect instanceof Effect.SetValue set) {
            return texts.get("step.set", texts.name("system", set.target()), Texts.decimal(set.value()));
        } else if (effect instanceof Effect.SetStatus set) {
            return texts.get("does.status", texts.name("system", set.target()), texts.name("does.status", set.value()));
        } else if (effect instanceof Effect.TripBreaker trip) {
            return texts.get("goal.breaker.true", texts.name("system", trip.target()));
        } else if (effect instanceof Effect.SetGlitch set) {
            return texts.get("step.set", texts.get("master.glitch"), Texts.percent(set.value()));
        }
        return texts.get(PriceText.of(Order.NO_GOALS, List.of(effect)));
    }

    /** Names what the crew's own wording of a condition leaves unsaid. */
    String of(Condition condition) {
        if (condition instanceof Condition.OfFlag flag) {
            return of(flag);
        } else if (condition instanceof Condition.OfDecision of) {
            String option = of.option();
            return option == null
                    ? texts.get("needs.answered", question(of.decisionId()))
                    : texts.get("needs.answer", question(of.decisionId()), answer(of.decisionId(), option));
        } else if (condition instanceof Condition.OfTask of) {
            return texts.get("goal.task", task(of.taskId()), texts.name("goal.status", of.is()));
        } else if (condition instanceof Condition.OfIncident of) {
            return texts.get("goal.task", incident(of.incidentId()), texts.name("goal.status", of.is()));
        } else if (condition instanceof Condition.OfContact of) {
            return texts.get("goal.contact." + Keys.of(of.is()), contact(of.contactId()));
        } else if (condition instanceof Condition.Within near) {
            return texts.get("needs.within", Texts.decimal(near.kilometres()), contact(near.contactId()));
        } else if (condition instanceof Condition.Any any) {
            return texts.get(
                    "needs.any",
                    any.branches().stream()
                            .map(this::of)
                            .reduce((first, next) -> texts.get("price.or", first, next))
                            .orElseThrow());
        } else if (condition instanceof Condition.Not not) {
            return texts.get("needs.not", of(not.opposite()));
        }
        return ConditionText.words(condition, ship, texts);
    }

    private String of(Condition.OfFlag flag) {
        String least = Texts.decimal(flag.atLeast());
        String most = Texts.decimal(flag.atMost());
        if (flag.atMost() >= Condition.NO_LIMIT) {
            return texts.get(flag.atLeast() == 1 ? "needs.flag" : "needs.flag.at_least", flag.name(), least);
        }
        return flag.atLeast() <= -Condition.NO_LIMIT
                ? texts.get("needs.flag.at_most", flag.name(), most)
                : texts.get("needs.flag.between", flag.name(), least, most);
    }

    /** Returns the words of a decision's option, or its id if the scenario has no such option. */
    String answer(String decisionId, String optionId) {
        return scenario()
                .decision(decisionId)
                .flatMap(plan -> plan.option(optionId))
                .map(option -> texts.get(option.text()))
                .orElse(optionId);
    }

    String question(String id) {
        return scenario().decision(id).map(plan -> texts.get(plan.text())).orElse(id);
    }

    String objective(String id) {
        return scenario().objective(id).map(Objective::title).orElse(id);
    }

    private String task(String id) {
        return scenario().task(id).map(plan -> texts.get(plan.title())).orElse(id);
    }

    private String incident(String id) {
        return scenario()
                .incident(id)
                .map(plan -> plan.name().equals(IncidentPlan.NO_NAME)
                        ? texts.name("incident.type", plan.type())
                        : texts.get(plan.name()))
                .orElse(id);
    }

    /** A threat is on the scope under its incident's id. */
    private String contact(String id) {
        return scenario()
                .contact(id)
                .map(plan -> requireNonNullElse(plan.name(), texts.name("contact", plan.kind())))
                .orElseGet(() -> incident(id));
    }

    private Scenario scenario() {
        return ship.scenario();
    }

    /** Returns who speaks or calls in an event, if anyone does. */
    Optional<Speaker> speakerOf(Scenario.Event event) {
        return event.outcomes().stream()
                .flatMap(effect -> {
                    if (effect instanceof Effect.OpenDecision open) {
                        return scenario().decision(open.target()).map(DecisionPlan::speaker).stream();
                    }
                    return effect instanceof Effect.Say say
                            ? Stream.of(scenario().speaker(say.target()).orElse(Speaker.CAPTAIN))
                            : Stream.empty();
                })
                .findFirst();
    }
}
