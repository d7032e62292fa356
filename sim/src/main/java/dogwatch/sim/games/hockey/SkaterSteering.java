package dogwatch.sim.games.hockey;

import dogwatch.sim.engine.Delay;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.SkillProfile;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.hockey.HockeyAction.Drive;
import dogwatch.sim.games.hockey.HockeyView.Ice;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * Works one bot skater's keys as a person would. Its view is a reaction time old, so it predicts the present from what
 * it has pressed since. Each press is a tap of the length that the turn needs.
 */
final class SkaterSteering {
    private static final double STRAIGHT_ENOUGH = 0.06;

    /** One tick's keys. */
    private record Pressed(Drive drive, SkaterTactics.Dash dash) {}

    private final SkillProfile profile;
    private final HockeyOptions options;
    private final int place;
    private final Rng rng;
    private final Delay<Ice> sight;
    private final Deque<Pressed> since = new ArrayDeque<>();
    private Drive held = Drive.COAST;
    private int turnTicks;
    private int thrustAfter;
    private int untilPress;

    SkaterSteering(SkillProfile profile, HockeyOptions options, int place, Rng rng) {
        this.profile = profile;
        this.options = options;
        this.place = place;
        this.rng = rng;
        sight = new Delay<>(profile.reactionTicks());
    }

    int place() {
        return place;
    }

    /** Watches the ice with no key held. Call it once a tick before a face-off. */
    void standBy(Ice ice) {
        sight.pass(ice);
        held = Drive.COAST;
        turnTicks = 0;
        untilPress = 1 + rng.nextInt(profile.pressTicks());
        remember(SkaterTactics.Dash.NONE);
    }

    /** Returns the skater's actions. Call it once for each tick of play. */
    List<HockeyAction> skate(Ice ice, SkaterTactics.Job job) {
        Optional<Ice> seen = sight.pass(ice);
        Drive before = held;
        SkaterTactics.Dash dash = SkaterTactics.Dash.NONE;
        if (turnTicks > 0 && --turnTicks == 0) {
            held = new Drive(thrustAfter, 0);
        }
        if (--untilPress <= 0 && seen.isPresent()) {
            untilPress = profile.pressTicks();
            dash = press(reckoned(seen.get()), job);
        }
        remember(dash);
        if (dash == SkaterTactics.Dash.NONE) {
            return held.equals(before) ? List.of() : List.of(held);
        }
        return List.of(held, dash == SkaterTactics.Dash.LUNGE ? new HockeyAction.Lunge() : new HockeyAction.Spin());
    }

    private void remember(SkaterTactics.Dash dash) {
        since.addLast(new Pressed(held, dash));
        if (since.size() > profile.reactionTicks()) {
            since.removeFirst();
        }
    }

    /** Predicts the present state of the ice, assuming that nobody else has changed course or touched the puck. */
    private Ice reckoned(Ice seen) {
        SkaterMotion me = seen.skaters().get(place);
        Puck puck = seen.puck();
        for (Pressed pressed : since) {
            if (me.ready() && pressed.dash() != SkaterTactics.Dash.NONE) {
                me = pressed.dash() == SkaterTactics.Dash.LUNGE ? me.lunging() : me.spinning();
            }
            me = me.next(pressed.drive(), options.skates());
            puck = puck.slid(Ticks.SECONDS, options.slide())
                    .off(me.box(), options.slide())
                    .offBoards(options.slide());
            puck = SkaterTactics.offGoalLine(puck);
        }
        List<SkaterMotion> skaters = new ArrayList<>(TwoASide.PLACES);
        for (SkaterMotion other : seen.skaters()) {
            skaters.add(
                    skaters.size() == place
                            ? me
                            : other.pushed(other.velocity().times(profile.reactionSeconds()), Vec.ZERO)
                                    .withinBoards());
        }
        return new Ice(skaters, seen.goalies(), puck);
    }

    private SkaterTactics.Dash press(Ice ice, SkaterTactics.Job job) {
        SkaterMotion me = ice.skaters().get(place);
        double miss = rng.gaussian() * profile.aimError() * 2 * Rink.HALF_LENGTH;
        SkaterTactics.Intent intent = new SkaterTactics(options, ice, place, miss).intent(job);
        turnTicks = Math.abs(intent.turn()) < STRAIGHT_ENOUGH
                ? 0
                : (int) Math.round(Math.abs(intent.turn()) / me.build().turning());
        thrustAfter = intent.thrustAfter();
        held = new Drive(intent.thrust(), turnTicks == 0 ? 0 : (int) Math.signum(intent.turn()));
        return me.ready() ? intent.dash() : SkaterTactics.Dash.NONE;
    }

    void digest(Digest out) {
        out.add(turnTicks).add(thrustAfter).add(untilPress);
        rng.digest(out);
    }
}
