package dogwatch.sim.offwatch.cup;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The Keggley Cup. Each club meets each other once, and the top two play a final. The crew always have a match to play,
 * unless the season is over.
 *
 * @param fixtures three rounds of two, and then the final once its clubs are known
 * @param stats for each club in order, over all seasons
 * @param champions of the latest seasons, oldest first
 */
public record Cup(int season, List<Fixture> fixtures, List<TeamStats> stats, List<Champion> champions) {
    private static final int LAST_SEASON = 9999;
    private static final int CHAMPIONS_KEPT = 20;

    private static final List<Fixture> ROUNDS = List.of(
            Fixture.between(Club.WATCHDOGS, Club.KESTRELS),
            Fixture.between(Club.IRONSIDES, Club.COMETS),
            Fixture.between(Club.WATCHDOGS, Club.IRONSIDES),
            Fixture.between(Club.COMETS, Club.KESTRELS),
            Fixture.between(Club.WATCHDOGS, Club.COMETS),
            Fixture.between(Club.KESTRELS, Club.IRONSIDES));

    /** The cup before any match has been played. */
    public static final Cup FIRST =
            new Cup(1, ROUNDS, Stream.of(Club.values()).map(TeamStats::blank).toList(), List.of());

    /** The winner of one season's final. */
    public record Champion(int season, Club club) {
        public Champion {
            Numbers.require("season", season, 1, LAST_SEASON);
            requireNonNull(club);
        }
    }

    public Cup {
        fixtures = List.copyOf(fixtures);
        stats = List.copyOf(stats);
        champions = List.copyOf(champions);
        Numbers.require("season", season, 1, LAST_SEASON);
        Numbers.require("the number of fixtures", fixtures.size(), ROUNDS.size(), ROUNDS.size() + 1);
        Numbers.require("the number of champions", champions.size(), 0, CHAMPIONS_KEPT);
        if (!stats.stream().map(TeamStats::club).toList().equals(List.of(Club.values()))) {
            throw new IllegalArgumentException("stats must list each club once, in order");
        }
        boolean playable =
                firstOpen(fixtures).map(next -> next.involves(Club.WATCHDOGS)).orElse(fixtures.size() > ROUNDS.size());
        if (!playable) {
            throw new IllegalArgumentException("fixtures must lead to a match of the crew's, or end with a final");
        }
    }

    private static Optional<Fixture> firstOpen(List<Fixture> fixtures) {
        return fixtures.stream().filter(fixture -> !fixture.played()).findFirst();
    }

    /** Returns the crew's next match, or empty once the season is over. */
    public Optional<Fixture> next() {
        return firstOpen(fixtures);
    }

    /** Returns the final, or empty until its clubs are known. */
    public Optional<Fixture> finalMatch() {
        return fixtures.stream().skip(ROUNDS.size()).findFirst();
    }

    /** Returns this cup, or its next season if this one is over. */
    public Cup underWay() {
        return next().isPresent() ? this : new Cup(Math.min(LAST_SEASON, season + 1), ROUNDS, stats, champions);
    }

    /** Returns the crew's next opponent, in this season or the one after. */
    public Club opponent() {
        return underWay().next().orElseThrow().opponentOf(Club.WATCHDOGS);
    }

    /** Returns the league table, best first. The final does not count in it. */
    public List<Standing> table() {
        return tableOf(fixtures);
    }

    private static List<Standing> tableOf(List<Fixture> fixtures) {
        return Stream.of(Club.values())
                .map(club -> Standing.of(club, fixtures.subList(0, ROUNDS.size())))
                .sorted(Standing.BEST_FIRST)
                .toList();
    }

    public TeamStats statsOf(Club club) {
        return stats.get(Keys.position(club));
    }

    /** Returns the cup after the crew's next match, simulating other clubs' matches until the crew play again. */
    public Cup after(TeamStats crew, TeamStats rivals, Rng rng) {
        if (crew.club() != Club.WATCHDOGS || rivals.club() != opponent() || crew.goals() == rivals.goals()) {
            throw new IllegalArgumentException("the next result must be a win or a loss against " + opponent());
        }
        Cup cup = underWay();
        List<Fixture> played = new ArrayList<>(cup.fixtures);
        List<TeamStats> totals = new ArrayList<>(stats);
        enter(List.of(crew, rivals), played, totals);
        Optional<Fixture> next = firstOpen(played);
        while (next.isPresent() && !next.get().involves(Club.WATCHDOGS)) {
            enter(
                    SimulatedFixtures.play(
                            statsOf(next.get().home()), statsOf(next.get().away()), rng),
                    played,
                    totals);
            next = firstOpen(played);
        }
        List<Champion> roll = new ArrayList<>(champions);
        if (next.isEmpty()) {
            roll.add(new Champion(cup.season, played.get(ROUNDS.size()).winner()));
        }
        return new Cup(
                cup.season, played, totals, roll.subList(Math.max(0, roll.size() - CHAMPIONS_KEPT), roll.size()));
    }

    /** Records both clubs' stats in the first unplayed fixture and the totals, and adds the final when it is due. */
    private static void enter(List<TeamStats> sheets, List<Fixture> fixtures, List<TeamStats> totals) {
        Fixture open = firstOpen(fixtures).orElseThrow();
        int home = sheets.get(0).club() == open.home() ? 0 : 1;
        fixtures.set(
                fixtures.indexOf(open),
                new Fixture(
                        open.home(),
                        open.away(),
                        sheets.get(home).goals(),
                        sheets.get(1 - home).goals()));
        for (TeamStats sheet : sheets) {
            int place = Keys.position(sheet.club());
            totals.set(place, totals.get(place).plus(sheet));
        }
        if (fixtures.size() == ROUNDS.size() && firstOpen(fixtures).isEmpty()) {
            List<Standing> table = tableOf(fixtures);
            fixtures.add(Fixture.between(table.get(0).club(), table.get(1).club()));
        }
    }
}
