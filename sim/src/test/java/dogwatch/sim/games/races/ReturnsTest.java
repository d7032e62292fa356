package dogwatch.sim.games.races;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Simulation;
import dogwatch.sim.engine.Skill;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReturnsTest {
    private static final int SEEDS = Integer.getInteger("balance.seeds", 20);
    private static final int RACES = 500 * SEEDS;
    private static final RacesGame GAME = new RacesGame();

    /** Whom a punter backs. */
    private enum Fancy {
        EVERYONE,
        FAVOURITE,
        OUTSIDER,
        BEST_FORM
    }

    /** What one way of betting has cost and brought. */
    private static final class Book {
        private double staked;
        private double paid;
        private double squares;

        void add(int payout) {
            staked++;
            paid += payout;
            squares += (double) payout * payout;
        }

        double returned() {
            return paid / staked;
        }

        /** Two standard errors, or none for the full count. */
        double slack() {
            return RACES >= 100_000 ? 0 : 2 * Math.sqrt((squares / staked - returned() * returned()) / staked);
        }
    }

    private static List<Integer> lanes(Fancy fancy, List<Runner> field, List<Odds> odds) {
        List<Integer> byOdds = IntStream.range(0, 6)
                .boxed()
                .sorted(Comparator.comparingInt(lane -> odds.get(lane).win()))
                .toList();
        return switch (fancy) {
            case EVERYONE -> byOdds;
            case FAVOURITE -> byOdds.subList(0, 1);
            case OUTSIDER -> byOdds.subList(5, 6);
            case BEST_FORM -> List.of(RacesBot.bestForm(field));
        };
    }

    @Test
    void everyKindOfBetReturnsAboutNineTenths() {
        Rng rng = new Rng(1);
        List<Runner> field = Stable.founded(rng);
        Map<Map.Entry<Fancy, BetKind>, Book> books = new LinkedHashMap<>();
        for (int run = 0; run < RACES; run++) {
            List<Odds> odds = Odds.of(field, GAME.options(3), rng);
            Race race = new Race(Race.buildsOf(field), rng);
            for (Fancy fancy : Fancy.values()) {
                for (int lane : lanes(fancy, field, odds)) {
                    Stream.of(BetKind.values())
                            .filter(odds.get(lane)::offers)
                            .forEach(wager -> books.computeIfAbsent(Map.entry(fancy, wager), kind -> new Book())
                                    .add(odds.get(lane).payout(new Bet(lane, wager, 1), race.place(lane), rng)));
                }
            }
            field = Stable.after(field, race, rng);
        }
        assertThat(books)
                .hasSize(8)
                .allSatisfy((kind, book) ->
                        assertThat(book.returned()).isBetween(0.85 - book.slack(), 0.95 + book.slack()));
    }

    @Test
    void theLeadUsuallyChangesHands() {
        Rng rng = new Rng(1);
        long changed = Stream.generate(() -> new Race(Race.buildsOf(Stable.founded(rng)), rng))
                .limit(200)
                .filter(race -> IntStream.range(0, 6)
                                .boxed()
                                .max(Comparator.comparingDouble(lane -> race.progress(lane, 3)))
                                .map(race::place)
                                .orElseThrow()
                        > 1)
                .count();
        assertThat(changed).isGreaterThan(100);
    }

    private static Simulation.Summary table(Skill skill, int difficulty) {
        Simulation.Summary summary = Simulation.of(difficulty, List.of(), skill, Math.max(100, SEEDS))
                .run(GAME);
        assertThat(summary.capsHit()).isZero();
        return summary;
    }

    @Test
    void carefulStakingReachesTheTargetMoreOftenAndAHigherTargetIsHarder() {
        assertThat(table(Skill.IDLE, 3).meanScore()).isZero();
        assertThat(Stream.of(Skill.RANDOM, Skill.NOVICE, Skill.EXPERT)
                        .map(skill -> table(skill, 3).rate(Outcome.SUCCESS))
                        .toList())
                .isSorted();
        assertThat(table(Skill.EXPERT, 5).meanScore())
                .isLessThan(table(Skill.EXPERT, 1).meanScore());
    }
}
