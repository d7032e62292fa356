package dogwatch.sim.ship.rules.director;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.hands.HandNews;
import dogwatch.sim.ship.model.hands.HandSeat;
import dogwatch.sim.ship.model.hands.HandSeats;
import dogwatch.sim.ship.model.hands.Round;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.hands.HandJobs;
import dogwatch.sim.ship.rules.hands.HandRules;
import dogwatch.sim.ship.rules.hands.Job;
import dogwatch.sim.ship.rules.interior.PeopleRules;
import dogwatch.sim.ship.rules.tasks.CrewGameTasks;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Keeps each held hand busy with rounds. A hand that nobody holds gets none. */
final class HandRounds {
    private static final long SHORTEST_GAP_MILLIS = 2000;
    private static final long LONGEST_GAP_MILLIS = 6000;

    /** A hand who has work gets another round this long after the last, so that there is an order to choose. */
    private static final long NEXT_ROUND_MILLIS = 14_000;

    private static final int MOST_ROUNDS = 3;
    private static final long ROUND_MILLIS = 60_000;

    /** The extra time for each chore after the first, and for fetching a tool. */
    private static final long EXTRA_MILLIS = 15_000;

    private static final List<Round.Kind> MIX = List.of(
            Round.Kind.CHECK,
            Round.Kind.CHECK,
            Round.Kind.CHECK,
            Round.Kind.FAULT,
            Round.Kind.FAULT,
            Round.Kind.HOT_SPOT,
            Round.Kind.WEAK_SEAM);

    private HandRounds() {}

    /** It is called once a second. */
    static void step(ShipTransaction ship, boolean directed) {
        for (HandSeat seat : ship.state().hands().held()) {
            withdrawUnfair(ship, seat);
            if (directed && due(ship.state(), seat)) {
                deal(ship, seat);
            }
            HandSeat after = ship.state().hands().seat(seat.id());
            HandSeat measured =
                    after.withLongestIdleMillis(Math.max(after.longestIdleMillis(), ship.now() - after.busyAt()));
            ship.set(busy(ship.state(), measured) ? measured.withBusyAt(ship.now()) : measured);
        }
    }

    /** Takes back, at no cost, a round that its hand is in no state to do, or whose room they should keep out of. */
    private static void withdrawUnfair(ShipTransaction ship, HandSeat seat) {
        boolean unable = unable(ship.state(), seat);
        for (Round round : ship.state().hands().roundsOf(seat.id())) {
            if (unable || (!fit(ship.state(), round.room()) && !HandRules.busyWith(seat, round.jobId()))) {
                ship.set(ship.state().hands().without(round));
            }
        }
    }

    /** When no room is safe there is nowhere to keep to, and the work is in the air plant. */
    private static boolean fit(ShipState ship, Compartment room) {
        return safe(ship, room)
                || (room == Compartment.AIR_PLANT && Compartment.OUTER.stream().noneMatch(other -> safe(ship, other)));
    }

    /** Sensors' secret warnings are not counted, since a round that vanished would give one away. */
    private static boolean safe(ShipState ship, Compartment room) {
        return PeopleRules.safeToEnter(ship.seenFrom(null), room)
                && !ship.orderGoals().contains(new Condition.OfRoom(room, Condition.RoomIs.SHUT));
    }

    private static boolean unable(ShipState ship, HandSeat seat) {
        return ship.interior().person(seat.id().crewName()).down() || CrewGameTasks.playing(ship, seat.holder());
    }

    private static boolean busy(ShipState ship, HandSeat seat) {
        return seat.work() != null
                || seat.carrying() != null
                || unable(ship, seat)
                || HandJobs.of(ship, seat.id()).stream().anyMatch(Job::own);
    }

    private static boolean due(ShipState ship, HandSeat seat) {
        if (unable(ship, seat)) {
            return false;
        } else if (busy(ship, seat)) {
            return ship.now() - seat.dealtAt() >= NEXT_ROUND_MILLIS
                    && seat.call() == null
                    && HandJobs.of(ship, seat.id()).size() < MOST_ROUNDS;
        }
        return ship.now() - seat.busyAt()
                >= new Rng(ship.seed())
                        .split("gap " + seat.id() + seat.busyAt())
                        .between(SHORTEST_GAP_MILLIS, LONGEST_GAP_MILLIS);
    }

    private static void deal(ShipTransaction ship, HandSeat seat) {
        ShipState state = ship.state();
        HandSeats hands = state.hands();
        Rng rng = ship.rng("round " + seat.id());
        Compartment here = state.interior().person(seat.id().crewName()).room();
        // A room that needs a walk and has no round in it comes first.
        Optional<Compartment> room = rng.shuffled(Compartment.OUTER).stream()
                .filter(each -> fit(state, each))
                .min(Comparator.comparing((Compartment each) ->
                        each == here || hands.rounds().stream().anyMatch(round -> round.room() == each)));
        if (room.isPresent()) {
            Round.Kind kind = hands.tallyOf(seat.holder()).rounds() == 0 ? Round.Kind.CHECK : rng.pick(MIX);
            long allowed = ROUND_MILLIS + EXTRA_MILLIS * (kind.chores() - 1 + (kind.tool() == null ? 0 : 1));
            Round round = new Round(hands.roundsDealt() + 1, seat.id(), kind, room.get(), ship.now() + allowed);
            HandSeat dealt = seat.withDealtAt(ship.now());
            // News of it would hide the answer to a chore's last input.
            ship.set(hands.withRounds(Lists.plus(hands.rounds(), round))
                    .withRoundsDealt(round.number())
                    .with(
                            seat.work() == null
                                    ? dealt.told(
                                            ship.now(),
                                            HandNews.Kind.NEW_JOB,
                                            "round",
                                            round.title(),
                                            ship.name(round.room()))
                                    : dealt));
        }
    }
}
