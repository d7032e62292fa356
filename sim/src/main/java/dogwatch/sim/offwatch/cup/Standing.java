package dogwatch.sim.offwatch.cup;

import java.util.Comparator;
import java.util.List;

/** A club's row in the table. */
public record Standing(Club club, int won, int lost, int goalsFor, int goalsAgainst) {
    /** By wins, then goal difference, then goals. */
    static final Comparator<Standing> BEST_FIRST = Comparator.comparingInt(Standing::won)
            .thenComparingInt(row -> row.goalsFor - row.goalsAgainst)
            .thenComparingInt(Standing::goalsFor)
            .reversed();

    static Standing of(Club club, List<Fixture> fixtures) {
        List<Fixture> own = fixtures.stream()
                .filter(fixture -> fixture.played() && fixture.involves(club))
                .toList();
        int won = (int) own.stream().filter(fixture -> fixture.winner() == club).count();
        return new Standing(
                club,
                won,
                own.size() - won,
                own.stream().mapToInt(fixture -> fixture.goalsOf(club)).sum(),
                own.stream()
                        .mapToInt(fixture -> fixture.goalsOf(fixture.opponentOf(club)))
                        .sum());
    }
}
