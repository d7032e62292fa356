package dogwatch.sim.games.hockey;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Delay;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.SkillProfile;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.games.hockey.HockeyView.Phase;
import dogwatch.sim.games.hockey.HockeyView.Pose;
import dogwatch.sim.offwatch.cup.Skater;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A bot that plays a seat: it picks its skaters, controls one of them, and fights. */
final class HockeyBot implements Bot<HockeyView, HockeyAction> {
    private static final int PONDER_TICKS = Ticks.of(0.8);

    /** The share of bots whose plan is to fight first. */
    private static final double ROUGH_SHARE = 0.35;

    private static final List<FightMove> GUESSES =
            List.of(FightMove.JAB, FightMove.JAB, FightMove.BLOCK, FightMove.BLOCK, FightMove.HAYMAKER);

    /** How the bot means to win. */
    enum Plan {
        SCORE,

        /** Sends out its toughest skater to hunt opponents in the first period, and plays to score afterwards. */
        FIGHT_FIRST;

        static Plan drawn(Rng rng) {
            return rng.chance(ROUGH_SHARE) ? FIGHT_FIRST : SCORE;
        }
    }

    private final SkillProfile profile;
    private final Plan plan;
    private final Rng rng;
    private final Delay<HockeyView> sight;
    private @Nullable SkaterSteering skaterSteering;
    private boolean coasting = true;
    private int waited;

    HockeyBot(SkillProfile profile, Plan plan, Rng rng) {
        this.profile = profile;
        this.plan = plan;
        this.rng = rng;
        sight = new Delay<>(profile.reactionTicks());
        waited = rng.nextInt(profile.pressTicks());
    }

    @Override
    public List<HockeyAction> decide(HockeyView view) {
        if (skaterSteering == null) {
            skaterSteering = new SkaterSteering(profile, view.options(), view.place(), rng);
        }
        if (view.phase() == Phase.PLAY) {
            coasting = false;
            return skaterSteering.skate(view.ice(), rough(view) ? SkaterTactics.Job.HUNT : SkaterTactics.Job.ATTACK);
        } else if (!coasting) {
            coasting = true;
            return List.of(HockeyAction.Drive.COAST);
        } else if (view.phase() == Phase.FACE_OFF) {
            skaterSteering.standBy(view.ice());
            return List.of();
        }
        Optional<HockeyView> seen = sight.pass(view);
        Seat seat = view.seating().inChargeOf(view.place());
        if (view.boxes(seat)) {
            return seen.flatMap(old -> box(view, old)).stream().toList();
        }
        return ++waited % PONDER_TICKS == 0 ? choose(view, seat) : List.of();
    }

    private boolean rough(HockeyView view) {
        return plan == Plan.FIGHT_FIRST
                && view.period() == 1
                && view.fights() < view.options().fights().most();
    }

    private List<HockeyAction> choose(HockeyView view, Seat seat) {
        if (view.phase() == Phase.TABLE) {
            return seat.equals(Seat.FIRST) ? List.of(new HockeyAction.Proceed()) : List.of();
        }
        OptionalInt vacancy = view.vacancyOf(seat);
        // A second seat on the home side lets the first choose first.
        if (vacancy.isEmpty()
                || (seat.index() > 0
                        && view.side() == TwoASide.HOME
                        && view.vacancyOf(Seat.FIRST).isPresent())) {
            return List.of();
        }
        boolean own = vacancy.getAsInt() == view.place();
        List<Skater> roster = view.options().team(view.side()).roster();
        ToIntFunction<Skater> merit = own && rough(view)
                ? skater -> 2 * skater.toughness() + skater.hitting()
                : own ? Skater::skating : skater -> skater.skating() + skater.hitting();
        return List.of(new HockeyAction.Pick(IntStream.range(0, roster.size())
                .filter(view.benchOf(view.place())::free)
                .boxed()
                .max(Comparator.comparingInt(number -> merit.applyAsInt(roster.get(number))))
                .orElseThrow()));
    }

    /** Chooses a fight move. The bot knows at once when it is back on guard, but sees the other's pose late. */
    private Optional<HockeyAction> box(HockeyView now, HockeyView seen) {
        if (++waited % profile.pressTicks() != 0
                || seen.fight() == null
                || requireNonNull(now.fight()).boxers().get(now.side()).pose() != Pose.GUARD) {
            return Optional.empty();
        }
        HockeyView.Boxer them = seen.fight().boxers().get(1 - now.side());
        int left = them.ticks() - profile.reactionTicks();
        FightMove fightMove = switch (them.pose()) {
            case WINDING_UP -> left > 0 ? FightMove.JAB : rng.pick(GUESSES);
            case BLOCKING -> left > Fight.JAB_TICKS ? FightMove.HAYMAKER : FightMove.JAB;
            case STAGGERED -> left + Fight.JAB_TICKS > Fight.WIND_UP_TICKS ? FightMove.HAYMAKER : FightMove.JAB;
            case GUARD, JABBING, JABBED, SWUNG, HURT -> rng.pick(GUESSES);
        };
        return Optional.of(new HockeyAction.Box(fightMove));
    }
}
