package dogwatch.sim.games.hockey;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dogwatch.sim.contract.MiniGameContext;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.games.hockey.HockeyBot.Plan;
import dogwatch.sim.games.hockey.HockeyView.Phase;
import dogwatch.sim.games.hockey.HockeyView.Pose;
import dogwatch.sim.games.hockey.HockeyView.What;
import dogwatch.sim.offwatch.ActivityInput;
import dogwatch.sim.offwatch.ActivityYield;
import dogwatch.sim.offwatch.Party;
import dogwatch.sim.offwatch.cup.Club;
import dogwatch.sim.offwatch.cup.Cup;
import dogwatch.sim.offwatch.cup.Fixture;
import dogwatch.sim.offwatch.cup.TeamStats;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HockeyGameTest {
    private static final HockeyOptions USUAL = RinkSide.GAME.options(3);

    @Test
    void aSkaterSpeedsUpCoastsStopsAndTurnsLikeACar() {
        RinkSide rink = new RinkSide(USUAL, 1).underWay();
        rink.act(Seat.FIRST, new HockeyAction.Drive(0, -1));
        rink.run(0.4);
        assertThat(rink.me().heading().y()).isLessThan(-0.99);

        rink.act(Seat.FIRST, new HockeyAction.Drive(1, 0));
        rink.run(0.5);
        double speed = rink.me().velocity().length();
        rink.act(Seat.FIRST, HockeyAction.Drive.COAST);
        rink.run(0.2);
        assertThat(speed).isGreaterThan(200);
        assertThat(rink.me().velocity().length()).isBetween(0.7 * speed, 0.9 * speed);

        rink.act(Seat.FIRST, new HockeyAction.Drive(-1, 0));
        rink.run(0.4);
        assertThat(rink.me().velocity().length()).isLessThan(10);
    }

    @Test
    void aSpinSkatesOnBackwardsAndALungeThenGoesTheWayThatIsFaced() {
        RinkSide rink = new RinkSide(USUAL, 1).underWay();
        rink.act(Seat.FIRST, new HockeyAction.Spin());
        assertThat(rink.act(Seat.FIRST, new HockeyAction.Lunge()).accepted()).isFalse();
        rink.run(0.5);
        rink.act(Seat.FIRST, new HockeyAction.Drive(1, 0));
        rink.run(0.25);
        assertThat(rink.me().facing().x()).isEqualTo(-1);
        assertThat(rink.me().velocity().x()).isPositive();

        rink.act(Seat.FIRST, new HockeyAction.Lunge());
        assertThat(rink.me().velocity().x()).isLessThan(-400);
        assertThat(rink.me().backwards()).isFalse();
    }

    @Test
    void aThirdKnockdownStartsAFightWhoseLoserIsReplacedAndThereAreThreeAtMost() {
        RinkSide rink = new RinkSide(USUAL, 1).experts(Plan.FIGHT_FIRST, Plan.SCORE);
        rink.until(view -> view.phase() == Phase.FIGHT);
        HockeyView fight = rink.view();
        assertThat(requireNonNull(fight.fight()).boxers()).anySatisfy(boxer -> {
            Bench.Shape shape = fight.benchOf(boxer.place()).shapeIn(boxer.place());
            assertThat(shape.knockdowns()).isEqualTo(3);
            assertThat(boxer.health()).isEqualTo(shape.health()).isLessThan(80);
        });
        assertThat(fight.ticksLeft()).isEqualTo(Ticks.of(15));

        rink.until(view -> view.phase() == Phase.LINE_UP);
        Bench visitors = rink.view().benches().get(TwoASide.AWAY);
        int loser =
                visitors.shapes().stream().map(Bench.Shape::ejected).toList().indexOf(true);
        assertThat(visitors.sheet().skaters().get(loser)).isEqualTo(TeamStats.Line.FIGHT_LOST);
        assertThat(rink.act(RinkSide.VISITOR, new HockeyAction.Pick(loser)))
                .isEqualTo(Verdict.refuse("hockey.refused.not_free"));

        List<Bench.Shape> shapes = rink.playedOut().view().benches().stream()
                .flatMap(bench -> bench.shapes().stream())
                .toList();
        assertThat(shapes).filteredOn(Bench.Shape::ejected).hasSize(3);
        assertThat(shapes).anyMatch(shape -> shape.knockdowns() > 3);
    }

    @ParameterizedTest
    @CsvSource({"JAB, HAYMAKER, HURT", "HAYMAKER, BLOCK, HURT", "BLOCK, JAB, STAGGERED"})
    void eachBlowBeatsOneOther(FightMove better, FightMove worse, Pose left) {
        List<HockeyView.Boxer> boxers = Stream.of(0, 2)
                .map(place -> new HockeyView.Boxer(place, 100, Pose.GUARD, 0))
                .toList();
        Fight brawl = new Fight(USUAL, boxers, USUAL.home().roster(), 0, new MatchStats(USUAL, new Rng(1)));
        brawl.start(0, better);
        brawl.start(1, worse);
        IntStream.range(0, better == FightMove.HAYMAKER ? Fight.WIND_UP_TICKS : Fight.JAB_TICKS)
                .forEach(tick -> brawl.tick());

        assertThat(brawl.view().boxers().get(1).pose()).isEqualTo(left);
        assertThat(brawl.view().boxers().get(0).health()).isEqualTo(100);
    }

    @Test
    void linesChangeBetweenThreePeriodsOfTheChosenLength() {
        RinkSide rink = new RinkSide(USUAL, 2).experts(Plan.SCORE, Plan.SCORE);
        assertThat(rink.view().periodTicks()).isEqualTo(Ticks.of(120));
        assertThat(rink.act(RinkSide.VISITOR, new HockeyAction.Length(2)).accepted())
                .isFalse();
        rink.act(Seat.FIRST, new HockeyAction.Length(2));

        rink.until(view -> view.period() == 3);
        assertThat(rink.view().periodTicks()).isEqualTo(Ticks.of(30));
        assertThat(rink.view().benches()).allMatch(bench -> bench.onIce().equals(List.of(Bench.NOBODY, Bench.NOBODY)));
        assertThat(rink.act(Seat.FIRST, new HockeyAction.Length(0)).accepted()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 20})
    void aLevelMatchGoesToSuddenDeathWhichOneGoalEnds(int openNetsSeconds) {
        RinkSide rink = new RinkSide(RinkSide.with(new HockeyOptions.Clock(List.of(1), openNetsSeconds, 10, 40)), 1)
                .experts(Plan.SCORE, Plan.SCORE)
                .playedOut();

        assertThat(rink.view().period()).isEqualTo(4);
        assertThat(rink.view().goals(0) + rink.view().goals(1)).isEqualTo(1);
        assertThat(rink.result().outcome()).isEqualTo(rink.view().goals(0) == 1 ? Outcome.SUCCESS : Outcome.PARTIAL);
    }

    @Test
    void whoeverPicksAndThenLeavesItToTheTeamMateForfeits() {
        RinkSide rink = new RinkSide(RinkSide.GAME.options(1), 1)
                .seating(
                        Seat.FIRST,
                        view -> IntStream.range(0, Club.SKATERS)
                                .filter(skater -> view.vacancyOf(Seat.FIRST).isPresent())
                                .<HockeyAction>mapToObj(HockeyAction.Pick::new)
                                .toList())
                .seating(RinkSide.VISITOR, Skill.NOVICE, Plan.SCORE)
                .playedOut();

        assertThat(rink.result()).isEqualTo(HockeyGrader.forfeitedBy(TwoASide.HOME));
        assertThat(rink.view().period()).isEqualTo(1);
    }

    @Test
    void aCupMatchBringsHomeItsResultAndStatsOnceItIsPlayedOut() {
        RinkSide rink = new RinkSide(RinkSide.GAME.options(3, new ActivityInput.Sport(Cup.FIRST)), 3)
                .experts(Plan.SCORE, Plan.FIGHT_FIRST);
        assertThat(rink.view().phase()).isEqualTo(Phase.TABLE);
        rink.until(view -> view.period() == 3);
        assertThat(RinkSide.GAME.yieldOf(rink.view())).isEqualTo(ActivityYield.NONE);

        Cup cup = requireNonNull(RinkSide.GAME.yieldOf(rink.playedOut().view()).cup());
        assertThat(cup.fixtures().get(0))
                .isEqualTo(
                        new Fixture(Club.WATCHDOGS, Club.KESTRELS, rink.count(What.GOAL, 0), rink.count(What.GOAL, 1)));
        assertThat(cup.statsOf(Club.WATCHDOGS).saves())
                .isEqualTo(rink.count(What.SAVE, 0))
                .isPositive();
        assertThat(RinkSide.GAME.options(3, new ActivityInput.Sport(cup)).away().club())
                .isEqualTo(Club.IRONSIDES);
    }

    @Test
    void rivalsPlayAFriendlyOnEqualTerms() {
        Setup<HockeyOptions> alone = new Setup<>(
                MiniGameContext.practice(RinkSide.GAME.info().definition(), 1, List.of()),
                1,
                1,
                List.of(Player.HUMAN, new Player.Computer(Skill.NOVICE)),
                RinkSide.GAME.options(1, new ActivityInput.Sport(Cup.FIRST)));
        HockeyView view = Match.start(RinkSide.GAME, Party.RIVALS.seat(RinkSide.GAME, alone))
                .view(Seat.FIRST);

        assertThat(view.cup()).isNull();
        assertThat(view.options().rivalPace()).isEqualTo(1);
    }

    @Test
    void optionsOutOfRangeAreRefusedByName() {
        assertThatThrownBy(() -> new HockeyOptions.Clock(List.of(0), 1, 1, 1)).hasMessageContaining("period_seconds");
        assertThatThrownBy(() -> new HockeyOptions.Slide(5000, 0, 0, 0, 0)).hasMessageContaining("top_speed");
        assertThatThrownBy(() ->
                        new HockeyOptions.Fights(3, 4, 15, 5, 5, USUAL.fights().power()))
                .hasMessageContaining("most");
    }
}
