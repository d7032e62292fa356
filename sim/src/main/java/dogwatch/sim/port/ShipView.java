package dogwatch.sim.port;

import dogwatch.sim.contract.Station;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.ship.model.HandSight;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.SpoilerFilter;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.commands.RuleCommand;
import dogwatch.sim.ship.model.hands.HandId;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The ship as a console sees it.
 *
 * @param playable the types of the games that are installed and enabled
 * @param undoable the step that an undo by the game master would take back
 */
public record ShipView(
        String watchId,
        ShipState state,
        Set<String> playable,
        @Nullable RuleCommand undoable) {
    public ShipView {
        playable = Collections.unmodifiableSet(new TreeSet<>(playable));
    }

    public boolean canPlay(Task task) {
        return task.plan().game().filter(this::offers).isPresent();
    }

    /** Whether the game is installed and enabled, and the game master has not switched it off. */
    public boolean offers(String game) {
        return playable.contains(game) && !state.moderation().disabledGames().contains(game);
    }

    /** Returns the view as a station knows it, or as the whole crew does if the station is null. */
    public ShipView seenFrom(@Nullable Station station) {
        return new ShipView(watchId, state.seenFrom(station), playable, undoable);
    }

    /** Returns the view as whoever sits there knows the ship. Null is someone with no seat. */
    public ShipView seenAt(@Nullable CrewSeat seat) {
        HandId hand = seat == null ? null : seat.hand();
        return hand == null
                ? seenFrom(seat == null ? null : seat.station())
                : new ShipView(watchId, HandSight.of(hand, state), playable, undoable);
    }

    /** Returns the view with nothing that would spoil the story for whoever sits there. Null is the viewscreen. */
    public ShipView forCrewAt(@Nullable Station seat) {
        return new ShipView(watchId, SpoilerFilter.hiddenFrom(seat, state), playable, null);
    }

    /** Returns the view without the bytes of the scenario's pictures and sounds, which a console fetches when it needs them. */
    public ShipView withoutMedia() {
        Scenario scenario = state.scenario();
        return new ShipView(
                watchId,
                state.withScenario(scenario.withScript(scenario.script().withMedia(List.of()))),
                playable,
                undoable);
    }
}
