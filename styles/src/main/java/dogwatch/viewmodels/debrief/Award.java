package dogwatch.viewmodels.debrief;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.Station;
import dogwatch.sim.ship.model.Task;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** An award for the crew member who did something best. The figure is the number that earned it. */
public record Award(Kind kind, String name, long figure) {
    private static final int MOST_SHOWN = 3;
    private static final int CLEAN_SHEET_TASKS = 3;
    private static final long CLOSE_SECONDS = 10;

    /** The kinds of award, in the order in which they are given out. */
    public enum Kind {
        SHARPEST,
        CLOSE_SHAVE,
        FAVOURITE,
        GREASE,
        CLEAN_SHEET,
        MAINSTAY
    }

    /** Picks the awards to show. First awards come before anyone's second. The AI crew get only those that no player has earned, and come last. */
    public static List<Award> of(Debrief debrief) {
        List<Award> given = new ArrayList<>();
        List<Debrief.Tally> players = Lists.without(debrief.tallies(), tally -> isAi(tally.name()));
        for (Kind kind : Kind.values()) {
            best(kind, players, given)
                    .or(() -> best(kind, debrief.tallies(), given))
                    .ifPresent(given::add);
        }
        List<Award> earned = given.stream()
                .sorted(Comparator.comparing(award -> isAi(award.name)))
                .toList();
        List<Award> firsts = earned.stream()
                .filter(award -> earned.stream()
                        .filter(other -> other.name.equals(award.name))
                        .findFirst()
                        .orElseThrow()
                        .equals(award))
                .toList();
        return Stream.concat(firsts.stream(), earned.stream())
                .distinct()
                .limit(MOST_SHOWN)
                .toList();
    }

    private static boolean isAi(String name) {
        return Stream.of(Station.values())
                .anyMatch(station -> station.crewName().equals(name));
    }

    /** Finds the winner of one award. A tie goes to whoever has the fewest awards so far. */
    private static Optional<Award> best(Kind kind, List<Debrief.Tally> tallies, List<Award> given) {
        Comparator<Award> byFigure = Comparator.comparingLong(Award::figure);
        Comparator<Award> byHeld = Comparator.comparingLong(award ->
                given.stream().filter(held -> held.name.equals(award.name)).count());
        return tallies.stream()
                .map(tally -> new Award(kind, tally.name(), figure(kind, tally)))
                .filter(award -> award.figure > 0)
                .max((kind == Kind.CLOSE_SHAVE ? byFigure.reversed() : byFigure).thenComparing(byHeld.reversed()));
    }

    /** Returns the crew member's figure for the award, or 0 if they have not earned it. */
    private static long figure(Kind kind, Debrief.Tally tally) {
        return switch (kind) {
            case SHARPEST ->
                tally.entries().stream()
                        .filter(Debrief.Entry::done)
                        .flatMap(entry -> entry.game().stream())
                        .mapToInt(Task.Played::score)
                        .max()
                        .orElse(0);
            case CLOSE_SHAVE ->
                tally.entries().stream()
                        .filter(Debrief.Entry::done)
                        .mapToLong(Award::secondsInHand)
                        .filter(left -> left > 0 && left <= CLOSE_SECONDS)
                        .min()
                        .orElse(0);
            case FAVOURITE -> tally.count(entry -> entry.done() && entry.order());
            case GREASE ->
                tally.count(entry -> entry.done()
                        && !entry.order()
                        && entry.game().isEmpty()
                        && entry.credit().points() > 0);
            case CLEAN_SHEET ->
                tally.missed() == 0 && tally.entries().size() >= CLEAN_SHEET_TASKS
                        ? tally.entries().size()
                        : 0;
            case MAINSTAY -> tally.points();
        };
    }

    private static long secondsInHand(Debrief.Entry entry) {
        Long expiresAt = entry.task().expiresAt();
        return expiresAt == null ? 0 : ShipTime.secondsLeft(expiresAt - entry.endedAt());
    }
}
