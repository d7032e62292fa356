package dogwatch.sim.games.liarsdice;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Simulation;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.offwatch.LoungePlayer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CrewTest {
    private static final int EVENINGS = 10 * Tables.SEEDS;

    /** One of the crew's moves, and what they saw when they made it. */
    private record Move(LiarsDiceView view, LiarsDiceAction action) {}

    private static LiarsDiceAction choice(LiarsDiceView view, long seed) {
        return new LiarsDiceBot(Skill.EXPERT, new Rng(seed)).choose(view);
    }

    private static List<Move> evening(int difficulty, long seed, boolean redealing) {
        Match<LiarsDiceOptions, LiarsDiceAction, LiarsDiceView> match =
                Tables.seated(difficulty, seed, LoungePlayer.LOANED, Skill.IDLE);
        List<Move> moves = new ArrayList<>();
        Rng rng = new Rng(seed);
        while (!match.over()) {
            Seat seat = new Seat(match.view(Seat.FIRST).turn());
            LiarsDiceView view = match.view(seat);
            if (view.toMove()) {
                long thought = rng.nextLong();
                LiarsDiceAction action = choice(view, thought);
                if (redealing && match.redealSecrets(seat, rng)) {
                    assertThat(choice(match.view(seat), thought)).isEqualTo(action);
                }
                assertThat(match.act(seat, action).accepted()).isTrue();
                moves.add(new Move(view, action));
            }
            match.step();
        }
        return moves;
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 4, 5})
    void changingHiddenDiceNeverChangesAMove(int difficulty) {
        LongStream.range(0, Tables.SEEDS)
                .forEach(seed -> assertThat(evening(difficulty, seed, true)).isNotEmpty());
    }

    /** What the next player sees once the patron has opened with 3 to 6 of a face that they hold none of. */
    private static LiarsDiceView afterABluff(int difficulty, long seed, int charisma) {
        Match<LiarsDiceOptions, LiarsDiceAction, LiarsDiceView> match =
                Tables.seated(difficulty, seed, new LoungePlayer(100, charisma), Skill.IDLE);
        match.act(Seat.FIRST, new LiarsDiceAction.Ante(5));
        List<Integer> hand = match.view(Seat.FIRST).hand();
        int face = IntStream.rangeClosed(1, 6)
                .filter(each -> !hand.contains(each))
                .findFirst()
                .orElseThrow();
        match.act(Seat.FIRST, new LiarsDiceAction.Raise(new Bid(3 + (int) (seed % 4), face), 1));
        return match.view(new Seat(1));
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 5})
    void aBluffRaisesCertaintyAndCharismaRaisesItMore(int difficulty) {
        LiarsDiceView plain = afterABluff(difficulty, 1, 0);
        Bid bluff = plain.standing().orElseThrow().bid();
        assertThat(BidOdds.swayed(plain, bluff, false))
                .isStrictlyBetween(
                        BidOdds.plain(plain, bluff), BidOdds.swayed(afterABluff(difficulty, 1, 12), bluff, false));
    }

    private static long bluffsChallenged(int charisma) {
        return LongStream.range(0, EVENINGS)
                .filter(seed -> choice(afterABluff(3, seed, charisma), seed) instanceof LiarsDiceAction.Challenge)
                .count();
    }

    @Test
    void aCharmingPatronIsChallengedLess() {
        assertThat(bluffsChallenged(12)).isLessThan(bluffsChallenged(0) * 9 / 10);
    }

    @ParameterizedTest
    @CsvSource({"3, 10", "5, 1"})
    void noFixedStrategyBeatsTheTable(int difficulty, int eveningsPerSeed) {
        List<Function<LiarsDiceView, LiarsDiceAction>> rules = List.of(
                Tables::leastRaise,
                view -> view.standing().isPresent() ? new LiarsDiceAction.Challenge() : Tables.leastRaise(view),
                view -> view.standing().isPresent() ? new LiarsDiceAction.Fold() : Tables.leastRaise(view));
        for (Function<LiarsDiceView, LiarsDiceAction> rule : rules) {
            int net = IntStream.range(0, eveningsPerSeed * Tables.SEEDS)
                    .map(seed -> Tables.play(Tables.seated(difficulty, seed, LoungePlayer.LOANED, Skill.NOVICE), rule)
                            .own()
                            .net())
                    .sum();
            assertThat(net).isNegative();
        }
    }

    private static Opponent likeliest(List<Move> moves, Predicate<Move> habit) {
        return Stream.of(Opponent.values())
                .max(Comparator.comparingDouble(regular -> share(moves, regular, habit)))
                .orElseThrow();
    }

    private static double share(List<Move> moves, Opponent regular, Predicate<Move> habit) {
        return moves.stream()
                .filter(move -> move.view().own().regular() == regular)
                .mapToInt(move -> habit.test(move) ? 1 : 0)
                .average()
                .orElseThrow();
    }

    @Test
    void eachOfTheCrewHasAHabitOfTheirOwn() {
        List<Move> moves = LongStream.range(0, EVENINGS)
                .boxed()
                .flatMap(seed -> evening(3, seed, false).stream())
                .toList();
        List<Move> raises = moves.stream()
                .filter(move -> move.action() instanceof LiarsDiceAction.Raise)
                .toList();
        Predicate<Move> bluff = move -> ((LiarsDiceAction.Raise) move.action())
                        .bid()
                        .countIn(move.view().hand())
                < LiarsDicePlay.HONEST_DICE;
        assertThat(List.of(
                        likeliest(raises, bluff.negate()),
                        likeliest(moves, move -> move.action() instanceof LiarsDiceAction.Challenge),
                        likeliest(raises, bluff),
                        likeliest(moves, move -> move.action() instanceof LiarsDiceAction.Fold)))
                .containsExactly(Opponent.OKAFOR, Opponent.LINDQVIST, Opponent.TANAKA, Opponent.QUARTERMASTER);
    }

    private static double score(Skill skill, int difficulty) {
        Simulation.Summary summary = Simulation.of(difficulty, List.of(), skill, Math.max(100, Tables.SEEDS))
                .run(Tables.GAME);
        assertThat(summary.capsHit()).isZero();
        return summary.meanScore();
    }

    @Test
    void skillPaysAndDifficultyCosts() {
        double expert = score(Skill.EXPERT, 3);
        assertThat(List.of(score(Skill.IDLE, 3), score(Skill.RANDOM, 3), score(Skill.NOVICE, 3), expert))
                .isSorted()
                .startsWith(0.0);
        assertThat(expert).isStrictlyBetween(score(Skill.EXPERT, 5), score(Skill.EXPERT, 1));
    }

    private static int wins(Skill skill, int difficulty, long firstSeed, int runs) {
        Simulation simulation =
                new Simulation(difficulty, List.of(), skill, Skill.opponentAt(difficulty), firstSeed, runs);
        return (int) Math.round(runs * simulation.run(Tables.GAME).rate(Outcome.SUCCESS));
    }

    @Test
    void aCrewWithForesightWinsFarMore() {
        assertThat(wins(Skill.NOVICE, 5, 1, 100)).isLessThanOrEqualTo(wins(Skill.NOVICE, 3, 1, 100) - 12);
    }

    @ParameterizedTest
    @CsvSource({"EXPERT, 126, 110, 78", "NOVICE, 111, 95, 65"})
    @EnabledIfSystemProperty(named = "balance.seeds", matches = "200")
    void theTopThreeDifficultiesAreClearSteps(Skill skill, int third, int fourth, int fifth) {
        assertThat(IntStream.of(3, 4, 5).map(level -> wins(skill, level, 1, Tables.SEEDS)))
                .containsExactly(third, fourth, fifth);
    }
}
