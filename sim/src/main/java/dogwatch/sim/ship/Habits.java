package dogwatch.sim.ship;

import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.ship.deck.Door;
import dogwatch.sim.ship.deck.PeopleRules;
import dogwatch.sim.ship.power.Setting;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.stream.IntStream;

/** The settings that the AI crew go back to when nothing calls for others: those that a player last left. */
@RecordBuilder
public record Habits(List<Setting> board, boolean activeSensors, List<Door> shut) implements HabitsBuilder.With {
    public Habits {
        board = List.copyOf(board);
        shut = List.copyOf(shut);
    }

    /** What was only set to meet an open order is not a habit. */
    Habits takenFrom(ShipState ship, Station station) {
        List<Condition> wanted = Orders.wanted(ship);
        return switch (station) {
            case ENGINEERING ->
                withBoard(IntStream.range(0, board.size())
                        .mapToObj(index -> ordered(wanted, board.get(index).system())
                                ? board.get(index)
                                : ship.power().settings().get(index))
                        .toList());
            case SENSORS -> withActiveSensors(ship.sensors().active() && !wanted.contains(new Condition.Sensing(true)));
            case LIFE_SUPPORT -> withShut(Lists.without(ship.deck().shut(), door -> guards(ship, door)));
        };
    }

    private static boolean ordered(List<Condition> wanted, SystemId system) {
        return wanted.stream()
                .anyMatch(goal -> (goal instanceof Condition.OfSystem of && of.system() == system)
                        || (goal instanceof Condition.Breaker breaker && breaker.system() == system));
    }

    private static boolean guards(ShipState ship, Door door) {
        return !PeopleRules.welcoming(ship, door.one()) || !PeopleRules.welcoming(ship, door.other());
    }
}
