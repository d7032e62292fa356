package dogwatch.sim.ship.rules.stations;

import dogwatch.sim.contract.Exhaustive;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.ship.model.CrewPost;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.hands.HandId;
import dogwatch.sim.ship.model.hands.HandSeat;
import dogwatch.sim.ship.model.hands.HandSeats;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.decisions.CureChoices;
import dogwatch.sim.ship.rules.decisions.Decisions;
import dogwatch.sim.ship.rules.hands.HandControls;
import dogwatch.sim.ship.rules.outcomes.ManualWork;
import dogwatch.sim.ship.rules.outcomes.TaskAttempts;
import dogwatch.sim.ship.rules.repairs.StartedRepairs;
import dogwatch.sim.ship.rules.requests.Requests;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Carries out the commands that belong to no one panel. */
public final class CrewAssignments {

    private CrewAssignments() {}

    @Exhaustive(CrewCommand.class)
    public static void apply(ShipTransaction ship, CrewCommand given) {
        if (given instanceof CrewCommand.DoByHand command) {
            ManualWork.send(ship, command.taskId());
        } else if (given instanceof CrewCommand.CallBack command) {
            ManualWork.callBack(ship, command.taskId());
        } else if (given instanceof CrewCommand.TakeStation command) {
            takeStation(ship, command);
        } else if (given instanceof CrewCommand.TakeHand command) {
            takeHand(ship, command.player(), command.hand());
        } else if (given instanceof CrewCommand.HandBack command) {
            handBack(ship, command.player());
        } else if (given instanceof CrewCommand.ChooseCure command) {
            CureChoices.choose(ship, command.taskId(), command.cure());
        } else if (given instanceof CrewCommand.Decide command) {
            Decisions.decide(ship, command);
        } else if (given instanceof CrewCommand.StartRepair command) {
            StartedRepairs.start(ship, command.system(), command.repair());
        } else if (given instanceof CrewCommand.Ask command) {
            Requests.ask(ship, command);
        }
    }

    private static void takeStation(ShipTransaction ship, CrewCommand.TakeStation command) {
        CrewPost post = ship.state().post(command.station());
        String holder = post.player();
        if (command.player().equals(holder)) {
            return;
        } else if (holder != null) {
            throw ship.refusal("refused.held", ship.name(command.station()), holder);
        } else if (!post.open(ship.now())) {
            throw ship.refusal(
                    "refused.closed", ship.name(command.station()), ShipTime.secondsLeft(post.opensAt() - ship.now()));
        }
        handBack(ship, command.player());
        ship.set(post.handedTo(command.player(), ship.state()));
    }

    private static void takeHand(ShipTransaction ship, String player, @Nullable HandId wanted) {
        HandSeats hands = ship.state().hands();
        HandSeat seat = wanted != null
                ? hands.seat(wanted)
                : hands.ofPlayer(player)
                        .or(() -> hands.seats().stream()
                                .filter(each -> each.player() == null)
                                .findFirst())
                        .orElseThrow(() -> ship.refusal("hand.refused.all_held"));
        if (seat.player() == null) {
            handBack(ship, player);
            HandControls.handOver(ship, seat.id(), player);
        } else if (!player.equals(seat.player())) {
            throw ship.refusal("refused.held", seat.id().crewName(), seat.holder());
        }
    }

    /** Returns a new watch with every player in the seat that they had on the one before. */
    public static ShipState withSeatsOf(ShipState earlier, ShipState ship) {
        return ship.withPosts(ship.posts().stream()
                        .map(post -> post.handedTo(earlier.post(post.station()).player(), ship))
                        .toList())
                .withHands(ship.hands()
                        .withSeats(ship.hands().seats().stream()
                                .map(seat -> seat.handedTo(
                                        earlier.hands().seat(seat.id()).player(), ship.now()))
                                .toList()));
    }

    private static void handBack(ShipTransaction ship, String player) {
        ship.state().hands().ofPlayer(player).ifPresent(seat -> HandControls.handOver(ship, seat.id(), null));
        ship.state().postOf(player).ifPresent(post -> {
            ship.set(post.handedTo(null, ship.state()));
            ship.update(
                    state -> state.withHabits(Stations.rulesOf(post.station()).habitsAfterHandBack(state)));
        });
    }

    /** Returns a running watch with its seats free, its players' open games given up and its clock running, for other players to take over. */
    public static ShipState withoutPlayers(ShipState before) {
        if (!before.running()) {
            return before;
        }
        ShipState ship = before;
        for (Task task : before.openTasks()) {
            Optional<Task.Attempt> attempt = task.attempt().filter(open -> !open.byCrew());
            if (attempt.isPresent()) {
                ship = TaskAttempts.releaseAttempt(ship, attempt.get().id()).state();
            }
        }
        ShipTransaction freed =
                new ShipTransaction(ship.withModeration(ship.moderation().withPaused(false)));
        before.playerNames().forEach(player -> handBack(freed, player));
        return freed.finish().state();
    }
}
