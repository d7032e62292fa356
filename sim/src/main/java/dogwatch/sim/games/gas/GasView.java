package dogwatch.sim.games.gas;

import dogwatch.sim.games.RecentEvents;
import java.util.List;
import java.util.Optional;

/**
 * What the player of Gas Mix sees.
 *
 * @param manifold the puzzle, in which the measures of an unread bottle are empty
 * @param selected the number of the selected valve
 * @param phaseShare how much of a phase other than {@code READY} has passed, from 0 to 1
 * @param unread the bottles whose contents jamming still hides
 * @param readShare how far the selected bottle has been read, from 0 to 1
 * @param forecastOn false while a glitch hides what the selected valve would do
 */
public record GasView(
        Manifold manifold,
        GasLevels contents,
        int selected,
        Phase phase,
        double phaseShare,
        List<Integer> unread,
        double readShare,
        List<Leak> leaks,
        boolean forecastOn,
        Tally tally,
        List<RecentEvents.Report<Event>> events) {

    /** What the manifold is doing. Valves open only when it is ready. */
    public enum Phase {
        READY,
        FLOWING,
        WRECKED,
        FLUSHING,
        DELIVERING
    }

    /**
     * The match so far.
     *
     * @param filled how many cabins have their air
     * @param triesLeft the tries that remain, counting the one in hand
     * @param opened how many times a valve has been opened
     * @param par how many times the dealer opened one, over all the cabins
     * @param closest the fewest units by which a mix with no fuel has missed this cabin's target
     * @param partialEarned whether the match would be a partial success if time ran out now
     */
    public record Tally(
            int filled,
            int cabins,
            int triesLeft,
            int tries,
            int opened,
            int par,
            int closest,
            boolean partialEarned) {}

    /** How near a tank is to leaking, from 0 to 1. */
    public record Leak(Tank tank, double share) {}

    /** The kinds of thing that happen. */
    public enum Happening {
        OPENED,
        BURNED,
        BURST,
        LEAKED,
        FLUSHED,
        FILLED,
        READ
    }

    /**
     * Something that happened.
     *
     * @param valve the number of the valve that was selected
     */
    public record Event(Happening what, Tank tank, int valve) {}

    public Valve selectedValve() {
        return manifold.valves().get(selected);
    }

    public boolean hides(Valve valve) {
        return valve instanceof Valve.Tap tap && unread.contains(tap.bottle());
    }

    public double leakShare(Tank tank) {
        return leaks.stream()
                .filter(leak -> leak.tank() == tank)
                .mapToDouble(Leak::share)
                .sum();
    }

    /** Returns whether the manifold takes moves now, or will as soon as the gas has flowed. */
    public boolean inPlay() {
        return phase == Phase.READY || phase == Phase.FLOWING;
    }

    /** Returns what the selected valve's tank would hold after opening it, if that can be told. */
    public Optional<GasAmount> forecast() {
        Valve valve = selectedValve();
        if (!forecastOn || !inPlay() || hides(valve) || !manifold.canOpen(contents, valve)) {
            return Optional.empty();
        }
        return Optional.of(contents.in(valve.to()).plus(manifold.delivery(contents, valve)));
    }
}
