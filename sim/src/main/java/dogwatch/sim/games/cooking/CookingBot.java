package dogwatch.sim.games.cooking;

import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Delay;
import dogwatch.sim.engine.Hand;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.SkillProfile;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.cooking.CookingView.Piece;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A bot that follows each arc by eye, and moves the part of the pan that it wants under the next piece to land. */
final class CookingBot implements Bot<CookingView, CookingAction> {
    /** The x position at which the bot keeps food, within one hard throw of the plate. */
    private static final double WAITING_PLACE = 6.8;

    /**
     * The penalty for a throw that lands about when another piece does, in units of distance from the waiting place.
     */
    private static final double CLASH_COST = 6;

    /** Time to spare between two catches, over what the hand needs to cross from one to the other. */
    private static final double SPARE_SECONDS = 0.12;

    /** One piece's next landing, and where the pan should be for it. */
    private record Catch(Piece piece, AirborneFood flight, int tick, double pan) {}

    private final SkillProfile profile;
    private final Rng rng;
    private final Delay<CookingView> eyes;
    private final Hand hand;
    private final List<Catch> catches = new ArrayList<>();
    private @Nullable List<Portion> menu;
    private int waitTicks;

    CookingBot(SkillProfile profile, Rng rng) {
        this.profile = profile;
        this.rng = rng;
        eyes = new Delay<>(profile.reactionTicks());
        hand = new Hand(profile, rng, new Vec(0.5, 0));
    }

    @Override
    public List<CookingAction> decide(CookingView now) {
        CookingView view = eyes.pass(now).orElse(null);
        if (view == null || waitTicks-- > 0) {
            return List.of();
        }
        return view.stage() == CookingView.Stage.CHOOSING ? List.of(choose(view)) : juggle(view);
    }

    private CookingAction choose(CookingView view) {
        menu = menu == null ? DishPlanner.plan(view.options(), rng) : menu;
        waitTicks = Math.max(profile.reactionTicks(), profile.pressTicks());
        if (view.chosen().size() >= menu.size()) {
            return new CookingAction.Begin();
        }
        Portion next = menu.get(view.chosen().size());
        return new CookingAction.Add(next.item(), next.rotten());
    }

    private List<CookingAction> juggle(CookingView view) {
        catches.removeIf(planned -> view.flying().stream().noneMatch(piece -> sameThrow(piece, planned.piece())));
        for (Piece piece : view.flying()) {
            if (!piece.plateBound() && catches.stream().noneMatch(planned -> sameThrow(piece, planned.piece()))) {
                catches.add(plan(piece, view));
            }
        }
        int present = view.tick() + profile.reactionTicks();
        Optional<Catch> next =
                catches.stream().filter(planned -> planned.tick() > present).min(Comparator.comparingInt(Catch::tick));
        Vec before = hand.position();
        next.ifPresent(planned -> hand.moveTowards(new Vec(planned.pan() / StoveLayout.WIDTH, 0)));
        return hand.position().equals(before)
                ? List.of()
                : List.of(new CookingAction.MovePan(hand.position().x() * StoveLayout.WIDTH));
    }

    private static boolean sameThrow(Piece one, Piece other) {
        return one.id() == other.id() && one.tosses() == other.tosses();
    }

    private Catch plan(Piece piece, CookingView view) {
        CookingOptions.Pan pan = view.options().pan();
        AirborneFood.Landing landing = piece.flight().landing(pan.gravity());
        double x = landing.flight().at().x();
        int tick = view.tick() + landing.ticks();
        double secondsOver = piece.secondsOver() + Ticks.toSeconds(landing.ticks());
        double best = IntStream.range(0, pan.zones().size())
                .mapToObj(zone -> pan.fitted(x - pan.offsetOf(zone)))
                .min(Comparator.comparingDouble(
                        place -> regret(new Catch(piece, landing.flight(), tick, place), secondsOver, view.options())))
                .orElseThrow();
        return new Catch(
                piece, landing.flight(), tick, pan.fitted(best + hand.aimError().x() * StoveLayout.WIDTH));
    }

    /** Returns a penalty for the throw that this catch would give. Lower is better. */
    private double regret(Catch option, double secondsOver, CookingOptions options) {
        CookingOptions.Pan pan = options.pan();
        CookingOptions.Zone zone =
                pan.zones().get(pan.zoneAt(option.flight().at().x() - option.pan()));
        AirborneFood.Landing next =
                option.flight().thrown(zone, option.piece().food(), 0).landing(pan.gravity());
        if (next.flight().onPlate()) {
            double later = Doneness.merit(secondsOver + Ticks.toSeconds(next.ticks()), options.timing());
            boolean due = secondsOver > 0
                    || (Doneness.of(secondsOver, options.timing()) != Doneness.RAW
                            && Doneness.merit(secondsOver, options.timing()) >= later);
            return due ? -next.flight().at().x() : Double.MAX_VALUE;
        }
        double x = next.flight().at().x();
        long clashes = catches.stream()
                .filter(other -> clash(other, x, option.tick() + next.ticks()))
                .count();
        return Math.abs(x - WAITING_PLACE) + CLASH_COST * clashes;
    }

    private boolean clash(Catch other, double x, int tick) {
        double crossing = Math.abs(other.flight().at().x() - x) / StoveLayout.WIDTH / profile.handSpeed();
        return Ticks.toSeconds(Math.abs(other.tick() - tick)) < crossing + SPARE_SECONDS;
    }
}
