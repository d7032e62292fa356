package dogwatch.sim.ship;

import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.StoredAs;

/** Who does what. */
public sealed interface CrewCommand extends RuleCommand {
    /** Sends a crew member to a task. */
    @StoredAs("do_by_hand")
    record DoByHand(String taskId) implements CrewCommand {
        @Override
        public void applyTo(Draft ship) {
            Errands.send(ship, taskId, false);
        }
    }

    /** Takes the crew member off it again. The work done so far is lost. */
    @StoredAs("call_back")
    record CallBack(String taskId) implements CrewCommand {
        @Override
        public void applyTo(Draft ship) {
            Errands.callBack(ship, taskId);
        }
    }

    /** Takes a station from the AI crew, and hands back the one that the player had. */
    @StoredAs("take_station")
    record TakeStation(String player, Station station) implements CrewCommand {
        @Override
        public void applyTo(Draft ship) {
            Post post = ship.state().post(station);
            String holder = post.player();
            if (player.equals(holder)) {
                return;
            } else if (holder != null) {
                throw ship.refusal("refused.held", ship.name(station), holder);
            } else if (!post.open(ship.now())) {
                throw ship.refusal(
                        "refused.closed", ship.name(station), ShipTime.secondsLeft(post.opensAt() - ship.now()));
            }
            new HandBack(player).applyTo(ship);
            ship.set(post.handedTo(player, ship.state()));
        }
    }

    /** Leaves the player's station to the AI crew, who keep its settings. */
    @StoredAs("hand_back")
    record HandBack(String player) implements CrewCommand {
        @Override
        public void applyTo(Draft ship) {
            ship.state().postOf(player).ifPresent(post -> {
                ship.set(post.handedTo(null, ship.state()));
                ship.update(state -> state.withHabits(state.habits().takenFrom(state, post.station())));
            });
        }
    }
}
