package dogwatch.sim.games.farming;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.offwatch.Item;
import java.util.List;
import java.util.function.LongToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TeamworkTest {
    private static final int SEEDS = 12;

    private static int harvest(Skill skill, ChorePlanner.Habit habit, long seed) {
        FarmTable table = new FarmTable(FarmTable.GAME.options(3), seed, Player.HUMAN, Player.HUMAN);
        List<FarmingBot> bots = Stream.of("bot 0", "bot 1")
                .map(name -> new FarmingBot(skill.profile(), habit, new Rng(seed).split(name)))
                .toList();
        while (!table.match.over()) {
            for (Seat seat : List.of(Seat.FIRST, new Seat(1))) {
                bots.get(seat.index()).decide(table.match.view(seat)).forEach(action -> table.match.act(seat, action));
            }
            table.match.step();
        }
        return table.view().tally().picked();
    }

    private static double meanOf(LongToIntFunction harvest) {
        return LongStream.rangeClosed(1, SEEDS).mapToInt(harvest).average().orElseThrow();
    }

    @ParameterizedTest
    @EnumSource(names = {"NOVICE", "EXPERT"})
    void twoWhoSpecialiseOutHarvestTwoWhoDoNotWhoStillBeatOneAlone(Skill skill) {
        double specialists = meanOf(seed -> harvest(skill, ChorePlanner.Habit.SPECIALIST, seed));
        double generalists = meanOf(seed -> harvest(skill, ChorePlanner.Habit.GENERALIST, seed));
        double alone = meanOf(seed -> {
            FarmTable table = new FarmTable(FarmTable.GAME.options(3), seed, new Player.Computer(skill));
            table.match.runToEnd();
            return table.view().tally().picked();
        });

        assertThat(specialists).isGreaterThan(1.15 * generalists);
        assertThat(generalists).isGreaterThan(1.25 * alone);
    }

    @Test
    void aCrewmateWatersForAPersonWhoKeepsSowing() {
        FarmTable table = new FarmTable(
                FarmTable.plagued(FarmTable.GAME.options(3)), 1, Player.HUMAN, new Player.Computer(Skill.EXPERT));
        table.act(new FarmingAction.Choose(Item.TOMATO_SEED));
        table.until(view -> !view.choosing());
        table.work(Tool.BUCKET, IntStream.range(0, 12).toArray());

        assertThat(table.view().farmers().get(1).tool()).isEqualTo(Tool.CAN);
    }

    @Test
    void aCrewmateSowsForAPersonWhoHasTheCan() {
        FarmTable table = new FarmTable(
                FarmTable.plagued(FarmTable.GAME.options(3)), 1, Player.HUMAN, new Player.Computer(Skill.EXPERT));
        table.act(new FarmingAction.Choose(Item.TOMATO_SEED));
        table.until(view -> !view.choosing());
        table.work(Tool.CAN);
        table.run(12);

        assertThat(table.view().farmers().get(1).tool()).isEqualTo(Tool.BUCKET);
        assertThat(table.view().plants()).hasSizeGreaterThan(7);
    }
}
