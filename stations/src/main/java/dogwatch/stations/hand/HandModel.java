package dogwatch.stations.hand;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.hands.HandView;
import dogwatch.sim.hands.HandViews;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.HandCommand;
import dogwatch.sim.ship.model.commands.ShipCommand;
import dogwatch.sim.ship.model.hands.HandId;
import dogwatch.sim.ship.model.hands.HandSeat;
import dogwatch.sim.ship.model.hands.HandWork;
import dogwatch.sim.ship.model.hands.Tool;
import dogwatch.viewmodels.kit.PredictedShip;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The hand's panel without its window: the view as it will be once the player's commands arrive, and the jobs' numbers. */
final class HandModel {
    /** How many jobs have a number key. */
    static final int NUMBERED = 6;

    /** All that a hand's commands change, without the times, which differ between the host and a guess. */
    private record Settings(
            Compartment goal,
            @Nullable Tool tool,
            boolean full,
            @Nullable HandId carrying,
            int jobsDone,
            @Nullable HandWork work) {
        static Settings of(ShipState ship, HandId hand) {
            HandSeat seat = ship.hands().seat(hand);
            HandWork work = seat.work();
            if (work instanceof HandWork.Chores chores) {
                work = chores.slipped(0);
            } else if (work instanceof HandWork.Cranking crank) {
                work = new HandWork.Cranking(crank.door(), 0);
            }
            return new Settings(
                    ship.interior().person(hand.crewName()).goal(),
                    seat.tool(),
                    seat.charge() == Tool.FULL,
                    seat.carrying(),
                    seat.jobsDone(),
                    work);
        }
    }

    private final HandId hand;
    private final PredictedShip predicted;

    /** A job keeps its number for as long as it lasts, so that a key does not change its meaning under a finger. */
    private final Map<String, Integer> numbers = new HashMap<>();

    private @Nullable HandView view;

    HandModel(HandId hand, Consumer<ShipCommand> send) {
        this.hand = hand;
        predicted = new PredictedShip(send, ship -> Settings.of(ship, hand));
    }

    void show(ShipState ship) {
        predicted.show(ship);
        update();
    }

    /** Advances time, and returns whether the panel must be redrawn. */
    boolean pass(double seconds) {
        boolean lapsed = predicted.pass(seconds);
        if (lapsed) {
            update();
        }
        return lapsed;
    }

    void send(HandCommand command) {
        predicted.send(command);
        update();
    }

    ShipState ship() {
        return predicted.ship();
    }

    HandView view() {
        return requireNonNull(view, "no ship has been shown");
    }

    /** Returns the job's number, counted from 0, if it has one. */
    Optional<Integer> numberOf(HandView.JobLine job) {
        return Optional.ofNullable(numbers.get(job.id()));
    }

    Optional<HandView.JobLine> job(int number) {
        return view().jobs().stream()
                .filter(job -> numberOf(job).equals(Optional.of(number)))
                .findFirst();
    }

    private void update() {
        view = HandViews.of(predicted.ship(), hand);
        List<String> ids = view.jobs().stream().map(HandView.JobLine::id).toList();
        numbers.keySet().retainAll(ids);
        for (String id : Lists.without(ids, numbers::containsKey)) {
            IntStream.range(0, NUMBERED)
                    .filter(number -> !numbers.containsValue(number))
                    .findFirst()
                    .ifPresent(number -> numbers.put(id, number));
        }
    }
}
