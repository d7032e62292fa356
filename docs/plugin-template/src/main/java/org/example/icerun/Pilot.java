package org.example.icerun;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Delay;
import dogwatch.sim.engine.Hand;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.SkillProfile;
import dogwatch.sim.engine.Vec;
import java.util.List;
import org.example.icerun.View.Kind;
import org.example.icerun.View.Lump;

/** The bot. It sees only the view, and that late; its hand is as quick and as sure as its profile says. */
final class Pilot implements Bot<View, Action> {
    /** The room that it leaves between the tug and a rock. */
    private static final double BERTH = 1.8 * Rules.ROCK_REACH;

    private final SkillProfile profile;
    private final Delay<View> eyes;
    private final Hand hand;
    private Vec error = Vec.ZERO;
    private int aimedAt = -1;

    Pilot(SkillProfile profile, Rng rng) {
        this.profile = profile;
        eyes = new Delay<>(profile.reactionTicks());
        hand = new Hand(profile, rng, new Vec(0.5, 0));
    }

    @Override
    public List<Action> decide(View now) {
        double before = hand.position().x();
        eyes.pass(now).ifPresent(this::steer);
        double after = hand.position().x();
        return after == before ? List.of() : List.of(new Action.Steer(Numbers.clamp(after, 0, 1)));
    }

    private void steer(View seen) {
        // It allows for how far things have fallen since it saw them.
        double line = View.SCOOP_LINE - seen.fallSpeed() * profile.reactionSeconds();
        List<Lump> coming =
                seen.lumps().stream().filter(lump -> lump.y() < line).toList();
        if (coming.isEmpty()) {
            return;
        }
        Lump next = coming.get(0);
        if (next.id() != aimedAt) {
            aimedAt = next.id();
            error = hand.aimError();
        }
        double here = hand.position().x();
        double wanted = coming.stream()
                .filter(lump -> lump.kind() == Kind.ICE)
                .map(Lump::x)
                .findFirst()
                .orElse(here);
        if (next.kind() == Kind.ROCK) {
            double secondsLeft = (line - next.y()) / seen.fallSpeed();
            wanted = clearOf(next.x(), here, wanted, secondsLeft);
        }
        hand.moveTowards(new Vec(wanted + error.x(), 0));
    }

    /** Crosses in front of the rock if there is time, and otherwise waits on its own side. */
    private double clearOf(double rock, double here, double wanted, double secondsLeft) {
        double farSide = Math.abs(rock - here) + BERTH;
        boolean left = (farSide < profile.handSpeed() * secondsLeft ? wanted : here) < rock;
        boolean cornered = left ? rock < 2 * BERTH : rock > 1 - 2 * BERTH;
        return left != cornered ? Math.min(wanted, rock - BERTH) : Math.max(wanted, rock + BERTH);
    }
}
