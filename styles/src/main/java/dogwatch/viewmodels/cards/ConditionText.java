package dogwatch.viewmodels.cards;

import dogwatch.sim.contract.Exhaustive;
import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.ship.model.Conditions;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.power.CircuitSetting;
import dogwatch.sim.ship.model.power.Power;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.styles.text.Texts;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Puts conditions into words, for the checklist on an order's card. */
public final class ConditionText {
    /** One line of a checklist. {@code here} says whether the station in view can meet the goal. */
    public record Line(Condition goal, String words, boolean met, boolean here) {}

    private ConditionText() {}

    static Line line(Condition goal, ShipState ship, Station station, Texts texts) {
        Optional<Station> owner = repaired(goal).map(SystemId::station).or(goal::station);
        Optional<Station> elsewhere = owner.filter(other -> other != station);
        String words = words(goal, ship, texts);
        return new Line(
                goal,
                elsewhere
                        .map(other -> texts.get("goal.elsewhere", texts.name("station", other), words))
                        .orElse(words),
                ship.meets(goal),
                owner.isPresent() && elsewhere.isEmpty());
    }

    /** Returns the system that has to be repaired to meet the goal, if it is about a system's health. */
    public static Optional<SystemId> repaired(Condition goal) {
        return goal instanceof Condition.OfSystem of && of.measure() == Condition.Measure.HEALTH
                ? Optional.of(of.system())
                : Optional.empty();
    }

    /** Returns the system whose breaker is off although the goal needs it to have power. */
    public static Optional<SystemId> switchedOff(Condition goal, ShipState ship) {
        return goal instanceof Condition.OfSystem of
                        && of.needsPower()
                        && of.atLeast() > 0
                        && Power.CONSUMERS.contains(of.system())
                        && ship.power().circuit(of.system()).setting().open()
                ? Optional.of(of.system())
                : Optional.empty();
    }

    /** Describes a condition as the crew may know it. The texts must include this package's bundle. */
    @Exhaustive(value = Condition.class, otherwise = Condition.Tuned.class)
    public static String words(Condition goal, ShipState ship, Texts texts) {
        if (goal instanceof Condition.OfSystem of) {
            String subject = texts.get("goal.measure." + Keys.of(of.measure()), texts.name("system", of.system()));
            String range = range(subject, of.atLeast(), of.atMost(), of.needsPower(), texts);
            if (ship.meets(goal)) {
                return range;
            } else if (switchedOff(goal, ship).isPresent()) {
                return texts.get("goal.switched_off", range);
            } else if (of.measure() == Condition.Measure.OUTPUT
                    && Conditions.needsMoreThan(of, CircuitSetting.MOST_POWER, ship)) {
                return texts.get("goal.too_weak", range);
            }
            return texts.get(
                    starved(of, ship) ? "goal.starved" : "goal.now", range, Math.round(Conditions.reading(of, ship)));
        } else if (goal instanceof Condition.OfShip of) {
            String range = range(texts.name("gauge", of.gauge()), of.atLeast(), of.atMost(), false, texts);
            return texts.get("goal.now", range, (long) ship.gauge(of.gauge()));
        } else if (goal instanceof Condition.Breaker breaker) {
            return texts.get("goal.breaker." + breaker.open(), texts.name("system", breaker.system()));
        } else if (goal instanceof Condition.OfRoom of) {
            return texts.get("goal.room." + Keys.of(of.is()), texts.name("room", of.room()));
        } else if (goal instanceof Condition.OfContact of) {
            return ship.sensors()
                    .contact(of.contactId())
                    .map(contact -> texts.get("goal.contact." + Keys.of(of.is()), contact.label()))
                    .orElseGet(() -> texts.get("goal.contact.absent"));
        } else if (goal instanceof Condition.Sensing sensing) {
            return texts.get("goal.sensing." + sensing.active());
        } else if (goal instanceof Condition.OfTask of) {
            Optional<Message> title = ship.tasks().stream()
                    .map(Task::plan)
                    .filter(plan -> plan.id().equals(of.taskId()))
                    .map(TaskPlan::title)
                    .findFirst();
            return ofStatus(title, of.is(), texts);
        } else if (goal instanceof Condition.OfIncident of) {
            return ofStatus(ship.incident(of.incidentId()).map(Incident::name), of.is(), texts);
        } else if (goal instanceof Condition.Within near) {
            String reach = Texts.decimal(near.kilometres());
            return ship.sensors()
                    .contact(near.contactId())
                    .map(contact -> texts.get(
                            "goal.within",
                            contact.label(),
                            reach,
                            Math.round(contact.track().range())))
                    .orElseGet(() -> texts.get("goal.within.absent", reach));
        } else if (goal instanceof Condition.OfHeading of) {
            String contact = Optional.ofNullable(of.heading().contactId())
                    .flatMap(ship.sensors()::contact)
                    .map(Contact::label)
                    .orElseGet(() -> texts.get("goal.heading.unseen"));
            return texts.get("goal.heading." + Keys.of(of.heading().kind()), contact);
        } else if (goal instanceof Condition.OfPosture of) {
            return texts.name("posture", of.posture());
        } else if (goal instanceof Condition.Fitted fitted) {
            return texts.get("price.refit", texts.name("refit", fitted.refit()));
        } else if (goal instanceof Condition.Any any) {
            return any.branches().stream()
                    .map(branch -> words(branch, ship, texts))
                    .reduce((first, next) -> texts.get("price.or", first, next))
                    .orElseThrow();
        } else if (goal instanceof Condition.Not not) {
            return texts.get("price.not", words(not.opposite(), ship, texts));
        } else if (goal instanceof Condition.OfFlag of) {
            return untold(of.hint(), ship.meets(goal), texts);
        } else if (goal instanceof Condition.OfDecision of) {
            return untold(of.hint(), ship.meets(goal), texts);
        } else if (goal instanceof Condition.Untold of) {
            return untold(of.hint(), of.holds(), texts);
        }
        return texts.get("goal.tuned");
    }

    /** Describes a flag or an earlier answer by the author's hint alone. */
    private static String untold(@Nullable String hint, boolean holds, Texts texts) {
        return hint != null ? hint : texts.get(holds ? "goal.has_come" : "goal.to_come");
    }

    /** Describes a task or an incident. It is not named until it appears, so as not to spoil the story. */
    private static String ofStatus(Optional<Message> name, Enum<?> status, Texts texts) {
        return name.map(known -> texts.get("goal.task", known, texts.name("goal.status", status)))
                .orElseGet(() -> texts.get("goal.to_come"));
    }

    /** Returns whether the fader is high enough for the goal, but the power supply falls short. */
    private static boolean starved(Condition.OfSystem goal, ShipState ship) {
        return goal.needsPower()
                && ship.power().flow().brownout()
                && Conditions.reading(goal, ship) < goal.atLeast()
                && Power.CONSUMERS.contains(goal.system())
                && !ship.power().circuit(goal.system()).setting().open()
                && ship.power().circuit(goal.system()).setting().power() >= Conditions.leastPower(goal, ship);
    }

    private static String range(String subject, double least, double most, boolean percent, Texts texts) {
        String low = percent ? texts.get("goal.percent", Texts.decimal(least)) : Texts.decimal(least);
        String high = percent ? texts.get("goal.percent", Texts.decimal(most)) : Texts.decimal(most);
        if (most >= Condition.NO_LIMIT) {
            return texts.get("goal.at_least", subject, low);
        }
        return least <= 0 ? texts.get("goal.at_most", subject, high) : texts.get("goal.between", subject, low, high);
    }
}
