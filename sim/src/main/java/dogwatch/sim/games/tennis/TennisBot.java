package dogwatch.sim.games.tennis;

import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.SkillProfile;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.games.tennis.TennisView.Phase;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A bot that plays a seat: it times its serves, runs, and uses a full meter. */
final class TennisBot implements Bot<TennisView, TennisAction> {
    /** The bot's error in timing a serve, as a share of its reaction time. It is small, as a swing can be foreseen. */
    private static final double TIMING_ERROR = 0.18;

    private static final int PONDER_TICKS = Ticks.of(0.8);

    private final SkillProfile profile;
    private final Rng rng;
    private @Nullable PlayerSteering playerSteering;
    private Phase planned = Phase.CHOOSING;
    private int stopAt;

    TennisBot(SkillProfile profile, Rng rng) {
        this.profile = profile;
        this.rng = rng;
    }

    @Override
    public List<TennisAction> decide(TennisView view) {
        Seat seat = view.seating().inChargeOf(view.place());
        if (view.phase() == Phase.CHOOSING) {
            return seat.equals(Seat.FIRST) && view.ticks() == PONDER_TICKS
                    ? List.of(new TennisAction.Begin(!view.singlesOffered()))
                    : List.of();
        }
        if (playerSteering == null) {
            playerSteering = new PlayerSteering(profile, view.place(), rng);
        }
        if (view.phase() != planned) {
            planned = view.phase();
            stopAt = moment(view);
        }
        List<TennisAction> actions = new ArrayList<>();
        playerSteering.run(view).ifPresent(actions::add);
        if (view.serves(seat) && view.ticks() == stopAt) {
            actions.add(new TennisAction.Serve());
        }
        TennisView.Tally tally = view.tallies().get(view.side());
        // Save a special shot for a rally that is fast enough for it to work.
        if (tally.full() && tally.readied() == Shot.PLAIN && view.phase() == Phase.RALLY && view.hits() > 1) {
            actions.add(new TennisAction.Ready(rng.pick(List.of(Shot.CURVE, Shot.ZIG_ZAG))));
        }
        return actions;
    }

    /** Returns the tick at which to stop the swing, aiming for any direction and for full power. */
    private int moment(TennisView view) {
        TennisOptions.Serves serves = view.options().serves();
        double seconds = view.phase() == Phase.AIM
                ? PONDER_TICKS * Ticks.SECONDS + rng.between(0, serves.aimSeconds() / 2)
                : serves.powerSeconds() / 2;
        return Math.max(1, Ticks.of(seconds + rng.gaussian() * TIMING_ERROR * profile.reactionSeconds()));
    }
}
