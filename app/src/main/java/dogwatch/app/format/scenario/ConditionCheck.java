package dogwatch.app.format.scenario;

import dogwatch.app.format.ErrorText;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.SystemState;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Condition.RoomIs;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Heading;
import dogwatch.sim.ship.model.interior.CrewMember;
import dogwatch.sim.ship.model.interior.Interior;
import dogwatch.sim.ship.model.power.Circuit;
import dogwatch.sim.ship.model.power.CircuitSetting;
import dogwatch.sim.ship.model.sensors.Sensors;
import dogwatch.sim.ship.rules.power.PowerRules;
import dogwatch.styles.text.Texts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Finds why a list of conditions can never hold all at once, whatever the crew do. */
final class ConditionCheck {
    private static final List<Set<RoomIs>> OPPOSITES = List.of(
            EnumSet.of(RoomIs.EMPTY, RoomIs.MANNED),
            EnumSet.of(RoomIs.SHUT, RoomIs.OPEN),
            EnumSet.of(RoomIs.VENTED, RoomIs.BREATHABLE));

    /** The bounds that a condition sets on a figure, and the highest that the figure can be. */
    private record Range(String figure, double least, double most, double highest) {}

    private final int duration;
    private final double farthest;

    /** Takes the watch's duration in seconds, and the farthest that the ship can travel in kilometres. */
    ConditionCheck(int duration, double farthest) {
        this.duration = duration;
        this.farthest = farthest;
    }

    List<String> faults(List<Condition> given) {
        List<Condition> conditions = given.stream().distinct().toList();
        List<String> faults = new ArrayList<>();
        conditions.stream()
                .flatMap(condition -> rangeOf(condition).stream())
                .collect(Collectors.toMap(Range::figure, range -> range, ConditionCheck::both, LinkedHashMap::new))
                .values()
                .forEach(range -> outOfReach(range).ifPresent(faults::add));
        for (Condition one : conditions) {
            conditions.forEach(other -> clash(one, other).ifPresent(faults::add));
        }
        tooMany(conditions, room(RoomIs.MANNED), CrewMember.ALL.size(), "check.manned")
                .ifPresent(faults::add);
        tooMany(conditions, room(RoomIs.SCRUBBED), Interior.BOOSTERS, "check.scrubbed")
                .ifPresent(faults::add);
        tooMany(conditions, ConditionCheck::isLock, Sensors.LOCKS, "check.locked")
                .ifPresent(faults::add);
        overloaded(conditions).ifPresent(faults::add);
        if (faults.isEmpty()
                && conditions.stream()
                        .anyMatch(one -> one instanceof Condition.Any any && noBranchFits(any, conditions))) {
            faults.add(ErrorText.say("check.no_branch"));
        }
        return faults;
    }

    /** Whether each branch contradicts itself, or the plain conditions that stand beside the "any". */
    private boolean noBranchFits(Condition.Any any, List<Condition> beside) {
        List<Condition> plain = Lists.without(beside, Condition.Any.class::isInstance);
        return any.branches().stream()
                .noneMatch(branch -> faults(Lists.plus(plain, branch)).isEmpty());
    }

    private Optional<Range> rangeOf(Condition condition) {
        if (condition instanceof Condition.OfSystem of) {
            double highest = switch (of.measure()) {
                case HEALTH -> SystemState.FULL;
                case POWER, OUTPUT -> CircuitSetting.MOST_POWER;
                case HEAT -> Circuit.OVERHEAT;
            };
            // A system's figures are compared in whole numbers.
            return Optional.of(new Range(
                    ErrorText.say("check.figure", Keys.of(of.measure()), Keys.of(of.system())),
                    Math.ceil(of.atLeast()),
                    Math.floor(of.atMost()),
                    highest));
        } else if (condition instanceof Condition.OfShip of) {
            double highest = switch (of.gauge()) {
                case BATTERY, RESERVE, ATTENTION, AIR, CREW, MORALE, PARTS -> Gauge.FULL;
                case TIME -> duration;
                case DISTANCE -> farthest;
                case IDENTIFIED, PAY -> Condition.NO_LIMIT;
            };
            return Optional.of(
                    new Range(ErrorText.say("check.gauge", Keys.of(of.gauge())), of.atLeast(), of.atMost(), highest));
        } else if (condition instanceof Condition.OfFlag of) {
            return Optional.of(
                    new Range(ErrorText.say("check.flag", of.name()), of.atLeast(), of.atMost(), Condition.NO_LIMIT));
        }
        return Optional.empty();
    }

    private static Range both(Range one, Range other) {
        return new Range(
                one.figure(), Math.max(one.least(), other.least()), Math.min(one.most(), other.most()), one.highest());
    }

    private static Optional<String> outOfReach(Range range) {
        String least = Texts.decimal(range.least());
        if (range.least() > range.highest()) {
            return Optional.of(ErrorText.say("check.too_high", range.figure(), least, Texts.decimal(range.highest())));
        }
        return range.least() > range.most()
                ? Optional.of(ErrorText.say("check.no_value", range.figure(), least, Texts.decimal(range.most())))
                : Optional.empty();
    }

    /** Returns why two conditions contradict each other. Only one order of the pair is reported. */
    private static Optional<String> clash(Condition one, Condition other) {
        if (other instanceof Condition.Not not && implies(one, not.opposite())) {
            return Optional.of(ErrorText.say("check.and_its_opposite"));
        } else if (one instanceof Condition.OfDecision first
                && other instanceof Condition.OfDecision second
                && first.decisionId().equals(second.decisionId())
                && first.option() != null
                && second.option() != null
                && first.option().compareTo(second.option()) < 0) {
            return Optional.of(ErrorText.say("check.two_answers", first.decisionId()));
        } else if (one instanceof Condition.OfRoom first && other instanceof Condition.OfRoom second) {
            return ofRooms(first, second);
        } else if (one instanceof Condition.Breaker breaker && breaker.open()) {
            String system = Keys.of(breaker.system());
            if (other.equals(new Condition.Breaker(breaker.system(), false))) {
                return Optional.of(ErrorText.say("check.breaker_both", system));
            } else if (other instanceof Condition.OfSystem of && of.system() == breaker.system() && draw(of) > 0) {
                return Optional.of(ErrorText.say("check.breaker_open", system));
            }
        } else if (one.equals(new Condition.Sensing(true)) && other.equals(new Condition.Sensing(false))) {
            return Optional.of(ErrorText.say("check.sensors_both"));
        } else if (one instanceof Condition.OfPosture first
                && other instanceof Condition.OfPosture second
                && first.posture().compareTo(second.posture()) < 0) {
            return Optional.of(
                    ErrorText.say("check.posture_both", Keys.of(first.posture()), Keys.of(second.posture())));
        } else if (one.equals(new Condition.OfHeading(Heading.COURSE))
                && other.equals(new Condition.OfHeading(Heading.STOP))) {
            return Optional.of(ErrorText.say("check.heading_both"));
        } else if (one instanceof Condition.OfIncident first
                && other instanceof Condition.OfIncident second
                && first.incidentId().equals(second.incidentId())
                && first.is().compareTo(second.is()) < 0) {
            return Optional.of(ErrorText.say(
                    "check.incident_both", first.incidentId(), Keys.of(first.is()), Keys.of(second.is())));
        }
        return Optional.empty();
    }

    /** Whether the second condition is sure to hold whenever the first does. */
    private static boolean implies(Condition one, Condition other) {
        if (one instanceof Condition.OfFlag first && other instanceof Condition.OfFlag second) {
            return first.name().equals(second.name())
                    && first.atLeast() >= second.atLeast()
                    && first.atMost() <= second.atMost();
        } else if (one instanceof Condition.OfDecision first && other instanceof Condition.OfDecision second) {
            return first.decisionId().equals(second.decisionId())
                    && (second.option() == null || second.option().equals(first.option()));
        }
        return one.equals(other);
    }

    private static Optional<String> ofRooms(Condition.OfRoom first, Condition.OfRoom second) {
        if (first.room() == second.room()) {
            return first.is().compareTo(second.is()) < 0 && OPPOSITES.contains(EnumSet.of(first.is(), second.is()))
                    ? Optional.of(ErrorText.say(
                            "check.room_both", Keys.of(first.room()), Keys.of(first.is()), Keys.of(second.is())))
                    : Optional.empty();
        }
        boolean shareADoor =
                !Collections.disjoint(first.room().doors(), second.room().doors());
        return first.is() == RoomIs.SHUT && second.is() == RoomIs.OPEN && shareADoor
                ? Optional.of(ErrorText.say("check.shared_door", Keys.of(first.room()), Keys.of(second.room())))
                : Optional.empty();
    }

    private static Predicate<Condition> room(RoomIs state) {
        return condition -> condition instanceof Condition.OfRoom of && of.is() == state;
    }

    private static boolean isLock(Condition condition) {
        return condition instanceof Condition.OfContact of && of.is() == Condition.ContactIs.LOCKED;
    }

    private static Optional<String> tooMany(
            List<Condition> conditions, Predicate<Condition> kind, int most, String key) {
        long asked = conditions.stream().filter(kind).count();
        return asked > most ? Optional.of(ErrorText.say(key, asked, most)) : Optional.empty();
    }

    /** Returns the least power needed to meet a condition, with its system at full health. */
    private static double draw(Condition.OfSystem condition) {
        return condition.needsPower() ? condition.atLeast() : 0;
    }

    private static Optional<String> overloaded(List<Condition> conditions) {
        double total = conditions.stream()
                .filter(Condition.OfSystem.class::isInstance)
                .map(Condition.OfSystem.class::cast)
                .collect(Collectors.toMap(
                        Condition.OfSystem::system, of -> Math.min(CircuitSetting.MOST_POWER, draw(of)), Math::max))
                .values()
                .stream()
                .mapToDouble(Double::doubleValue)
                .sum();
        if (conditions.contains(new Condition.Sensing(true))) {
            total += PowerRules.ACTIVE_SENSORS_DRAW;
        }
        return total > PowerRules.WHOLE_GRID
                ? Optional.of(
                        ErrorText.say("check.overloaded", Texts.decimal(total), Texts.decimal(PowerRules.WHOLE_GRID)))
                : Optional.empty();
    }
}
