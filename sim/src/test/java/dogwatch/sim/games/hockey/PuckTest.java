package dogwatch.sim.games.hockey;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.engine.Vec;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;

class PuckTest {
    private static final int SEEDS = Integer.getInteger("balance.seeds", 20) / 10;
    private static final HockeyOptions USUAL = RinkSide.GAME.options(3);

    @Property(tries = 100, seed = "3")
    void theFastestPuckNeverPassesThroughTheFastestLunge(
            @ForAll @DoubleRange(min = 40, max = 120) double ahead,
            @ForAll @DoubleRange(min = -23, max = 23) double aside) {
        SkaterMotion.Build fastest =
                new SkaterMotion.Build(0, 0, USUAL.skates().lunge().most());
        LivePlay scrimmage =
                new LivePlay(USUAL, Collections.nCopies(TwoASide.PLACES, fastest), new MatchStats(USUAL, new Rng(1)));
        scrimmage.set(
                0,
                SkaterMotion.standing(fastest, new Vec(-ahead, aside - 150), new Vec(1, 0))
                        .lunging());
        scrimmage.put(new Puck(new Vec(0, -150), new Vec(-USUAL.slide().topSpeed(), 0)));

        for (int tick = 0; tick < SkaterMotion.LUNGE_TICKS; tick++) {
            scrimmage.tick(Collections.nCopies(TwoASide.PLACES, HockeyAction.Drive.COAST));
            assertThat(scrimmage.ice().puck().at().x())
                    .isGreaterThan(scrimmage.ice().skaters().get(0).at().x());
        }
    }

    @Test
    void aHitboxIsARectangleThatTurns() {
        Hitbox box = new Hitbox(Vec.ZERO, Vec.ZERO, new Vec(0, 1), 15, 24);

        assertThat(box.pushOn(new Vec(30, 0), 9).x()).isCloseTo(3, within(1e-9));
        assertThat(box.pushOn(new Vec(0, 30), 9)).isEqualTo(Vec.ZERO);
        assertThat(box.pushOn(new Vec(28, 19), 9).length()).isPositive();
    }

    @Test
    void throughWholeMatchesItStaysInTheRinkAndIsNeverPinnedForFiveSeconds() {
        for (int seed = 1; seed <= SEEDS; seed++) {
            RinkSide rink = new RinkSide(USUAL, seed)
                    .seating(RinkSide.VISITOR, Skill.EXPERT, HockeyBot.Plan.SCORE)
                    .seating(Seat.FIRST, RinkSide.GAME.bot(seed % 2 == 0 ? Skill.RANDOM : Skill.EXPERT, new Rng(seed)));
            Deque<Vec> lately = new ArrayDeque<>();
            rink.until(view -> {
                watch(view, lately);
                return view.phase() == HockeyView.Phase.OVER;
            });
        }
    }

    private static void watch(HockeyView view, Deque<Vec> lately) {
        Vec at = view.ice().puck().at();
        if (!Rink.betweenPosts(at.y()) && Rink.overhang(at, Rink.PUCK_RADIUS).length() > 1e-6) {
            throw new AssertionError("the puck is in the boards at " + at);
        }
        if (view.phase() != HockeyView.Phase.PLAY
                || (!lately.isEmpty() && lately.getFirst().distanceTo(at) > 2 * Rink.PUCK_RADIUS)) {
            lately.clear();
        }
        lately.addLast(at);
        if (lately.size() >= Ticks.of(5)) {
            throw new AssertionError("the puck is pinned at " + at);
        }
    }
}
