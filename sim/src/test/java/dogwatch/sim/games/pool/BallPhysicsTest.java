package dogwatch.sim.games.pool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Vec;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class BallPhysicsTest {
    private static final int SHOTS = 50 * Integer.getInteger("balance.seeds", 20);
    private static final double DUST = 1e-9;

    private static double energy(BallPhysics rolling) {
        return rolling.speeds().stream()
                .mapToDouble(speed -> TableShape.dot(speed, speed))
                .sum();
    }

    @Test
    void aCutShotPartsAtARightAngle() {
        List<Ball> balls = List.of(new Ball(Ball.CUE, new Vec(0.5, 0.5)), new Ball(1, new Vec(0.8, 0.53)));
        BallPhysics rolling = new BallPhysics(balls, new Vec(1, 0), 0.6, BallPhysics.Listener.NONE);
        while (rolling.speeds().get(1).length() == 0) {
            rolling.tick();
        }
        assertThat(TableShape.dot(
                        TableShape.unit(rolling.speeds().get(0)),
                        TableShape.unit(rolling.speeds().get(1))))
                .isCloseTo(0, within(DUST));
    }

    /** Each shot starts from where the last left the balls, so they get into the jaws and into clusters. */
    @Test
    void noBallTunnelsOverlapsOrLeavesTheTableAndEnergyNeverRises() {
        Rng rng = new Rng(1);
        List<Ball> balls = Rack.of(rng);
        List<String> faults = new ArrayList<>();
        int potted = 0;
        for (int shot = 0; shot < SHOTS; shot++) {
            Vec cue = balls.get(0).at();
            Vec way = ShotPlanner.turned(new Vec(1, 0), rng.between(0, 2 * Math.PI));
            Ball inTheWay = FirstContact.along(cue, way, balls).object();
            BallPhysics rolling =
                    new BallPhysics(balls, way, shot % 3 == 0 ? 1 : rng.between(0.6, 1), (kind, number, at) -> {
                        if (kind == PoolView.Kind.POTTED
                                && TableShape.POCKETS.stream().noneMatch(pocket -> pocket.distanceTo(at) < 0.08)) {
                            faults.add("left the table at " + at);
                        }
                    });
            while (rolling.moving()) {
                double before = energy(rolling);
                rolling.tick();
                if (energy(rolling) > before || !apartAndOnTheCloth(rolling.balls())) {
                    faults.add("shot " + shot);
                }
            }
            ShotResult stroke = rolling.toRest();
            if (inTheWay != null && clearOfTheJaws(cue) && stroke.firstHit() != inTheWay.number()) {
                faults.add("passed through a ball in shot " + shot);
            }
            potted += stroke.potted().size();
            balls = stroke.potted().contains(Ball.CUE) || stroke.left().size() < 6 ? Rack.of(rng) : stroke.left();
        }
        assertThat(faults).isEmpty();
        assertThat(potted).isGreaterThan(SHOTS / 10);
    }

    private static boolean clearOfTheJaws(Vec cue) {
        return TableShape.free(cue, List.of());
    }

    private static boolean apartAndOnTheCloth(List<Ball> balls) {
        for (Ball ball : balls) {
            Vec at = ball.at();
            boolean inACushion = (TableShape.longCushionAt(at.x())
                            && Math.abs(at.y() - TableShape.WIDTH / 2) > TableShape.WIDTH / 2 - Ball.RADIUS + DUST)
                    || (TableShape.shortCushionAt(at.y())
                            && Math.abs(at.x() - TableShape.LENGTH / 2) > TableShape.LENGTH / 2 - Ball.RADIUS + DUST);
            if (inACushion
                    || !Numbers.inRange(at.x(), 0, TableShape.LENGTH)
                    || !Numbers.inRange(at.y(), 0, TableShape.WIDTH)) {
                return false;
            }
            for (Ball other : balls) {
                if (other.number() < ball.number() && other.at().distanceTo(at) < 2 * Ball.RADIUS - DUST) {
                    return false;
                }
            }
        }
        return true;
    }

    @Property(seed = "1")
    void standingBehindTheBallAimsThatWay(@ForAll long seed) {
        Rng rng = new Rng(seed);
        Vec cue = new Vec(rng.between(0, TableShape.LENGTH), rng.between(0, TableShape.WIDTH));
        Vec way = rng.chance(0.2)
                ? rng.pick(List.of(new Vec(1, 0), new Vec(-1, 0), new Vec(0, 1), new Vec(0, -1)))
                : ShotPlanner.turned(new Vec(1, 0), rng.between(0, 7));
        assertThat(TableShape.aim(cue, TableShape.placeBehind(cue, way)).distanceTo(way))
                .isLessThan(DUST);
    }
}
