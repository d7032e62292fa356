package dogwatch.sim.games.coolant;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Delay;
import dogwatch.sim.engine.Hand;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.SkillProfile;
import dogwatch.sim.engine.Vec;
import java.util.List;
import java.util.Optional;

/** A bot that works the valves as a person does: it judges a setting, moves there, and waits to see the effect. */
final class CoolantBot implements Bot<CoolantView, CoolantAction> {
    /** A lever's travel, in widths of the playing area. */
    private static final double TRAVEL = 0.4;

    /** The extra cooling that it asks for, for each degree that the core is off the middle of its band. */
    private static final double CORE_GAIN = 0.6;

    /** The extra venting that it asks for, for each degree that the secondary loop is off the middle of its band. */
    private static final double LOOP_GAIN = 0.2;

    /** How far ahead it reads the forecast and the surge countdown. */
    private static final double LOOK_AHEAD_SECONDS = 0.5;

    /** The forecast's scale, in degrees a second per width of the playing area. It turns aim error into misreading. */
    private static final double FORECAST_SCALE = 50;

    private final SkillProfile profile;
    private final Delay<CoolantView> eyes;
    private final Hand hand;
    private Vec aim = Vec.ZERO;
    private int restTicks;

    CoolantBot(SkillProfile profile, Rng rng) {
        this.profile = profile;
        this.eyes = new Delay<>(profile.reactionTicks());
        this.hand = new Hand(profile, rng, Vec.ZERO);
    }

    @Override
    public List<CoolantAction> decide(CoolantView view) {
        Optional<CoolantView> seen = eyes.pass(view);
        if (!hand.position().equals(aim)) {
            hand.moveTowards(aim);
            return List.of(new CoolantAction.SetValves(
                    hand.position().x() / TRAVEL, hand.position().y() / TRAVEL));
        }
        if (restTicks > 0) {
            restTicks--;
        } else if (seen.isPresent()) {
            aim = nextAim(seen.get());
            restTicks = profile.reactionTicks() + profile.pressTicks();
        }
        return List.of();
    }

    private Vec nextAim(CoolantView seen) {
        Vec wanted = wanted(seen).times(TRAVEL);
        Vec rough = wanted.plus(hand.aimError());
        Vec both = new Vec(Numbers.clamp(rough.x(), 0, TRAVEL), Numbers.clamp(rough.y(), 0, TRAVEL));
        if (profile.twoHanded()) {
            return both;
        }
        Vec here = hand.position();
        Vec off = wanted.minus(here);
        return Math.abs(off.x()) >= Math.abs(off.y()) ? new Vec(both.x(), here.y()) : new Vec(here.x(), both.y());
    }

    /** Returns the valve openings that it wants, with primary as x and secondary as y. The core has priority. */
    private Vec wanted(CoolantView seen) {
        CoolantView.Core core = seen.core();
        CoolantView.Loop loop = seen.loop();
        double cooling = expectedHeat(seen)
                + CORE_GAIN * (core.temperature() - core.green().centre());
        double primary = Numbers.clamp(cooling / (seen.pump().primaryPower() * loop.efficiency()), 0, 1);
        double venting = Math.max(0, cooling)
                + LOOP_GAIN * (loop.temperature() - loop.working().centre());
        double secondary = Numbers.clamp(venting / seen.pump().ventPower(), 0, 1);
        boolean mustVent = loop.state() == CoolantView.LoopState.BOILING;
        return new Vec(primary, mustVent ? secondary : Math.min(secondary, 1 - primary));
    }

    /** Returns its rough estimate of the heat that is about to come. */
    private double expectedHeat(CoolantView seen) {
        double load = seen.forecast().get((int) (LOOK_AHEAD_SECONDS / CoolantView.FORECAST_STEP_SECONDS));
        CoolantView.Surge surge = seen.surge();
        boolean surging = switch (surge.state()) {
            case CALM -> false;
            case WARNING -> surge.seconds() <= LOOK_AHEAD_SECONDS;
            case SURGING -> surge.seconds() > LOOK_AHEAD_SECONDS;
        };
        return load + hand.aimError().y() * FORECAST_SCALE + (surging ? surge.heat() : 0);
    }
}
