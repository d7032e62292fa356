package dogwatch.sim.games.cooking;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.RecentEvents;
import dogwatch.sim.games.cooking.CookingView.Event;
import dogwatch.sim.games.cooking.CookingView.Finished;
import dogwatch.sim.games.cooking.CookingView.Happening;
import dogwatch.sim.games.cooking.CookingView.Piece;
import dogwatch.sim.offwatch.Meal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules that take food from the chute, by way of the pan, to the plate or the fire. */
final class FryingRules {
    private static final int SHOWN_AHEAD = 2;

    /** The longest wait for the next ingredient while nothing is cooking. */
    private static final int LULL_TICKS = Ticks.of(1.5);

    /** The longest that the chute holds an ingredient back to avoid landing it just as another lands. */
    private static final int MOST_HELD_TICKS = Ticks.of(1);

    private static final int CLASH_TICKS = Ticks.of(0.45);

    /** The random variation in each cooking time when ordering the food, which otherwise comes slowest first. */
    private static final double ORDER_BLUR = 0.4;

    private static final double SLOWEST_ENTRY = 1.4;
    private static final double FASTEST_ENTRY = 3;
    private static final double ENTRY_LIFT = 2;

    /** A pan that comes late still catches a piece that has sunk this far past it. */
    private static final double PAN_DEPTH = 0.3;

    private final CookingOptions options;
    private final RecentEvents<Event> news = new RecentEvents<>();
    private final List<Portion> queue = new ArrayList<>();
    private List<Piece> flying = List.of();
    private List<Finished> finished = List.of();
    private Rng rng;
    private double pan = (StoveLayout.LEFT_WALL + StoveLayout.COUNTER) / 2;
    private int dueTicks = LULL_TICKS;

    FryingRules(CookingOptions options, Rng rng) {
        this.options = options;
        this.rng = rng;
    }

    void load(List<Portion> chosen) {
        record Turn(Portion portion, double slowness) {}
        List<Turn> turns = new ArrayList<>();
        for (Portion portion : chosen) {
            turns.add(new Turn(
                    portion,
                    options.foodOf(portion.item()).cookSeconds() * rng.between(1 - ORDER_BLUR, 1 + ORDER_BLUR)));
        }
        turns.sort(Comparator.comparingDouble(Turn::slowness).reversed());
        turns.forEach(turn -> queue.add(turn.portion()));
    }

    void movePan(double x) {
        pan = options.pan().fitted(x);
    }

    void tick() {
        List<Piece> aloft = new ArrayList<>();
        for (Piece piece : flying) {
            Piece moved = moved(piece);
            AirborneFood airborneFood = moved.flight();
            boolean crumbled = moved.secondsOver() >= 2 * options.timing().burnSeconds();
            if (airborneFood.onPlate() || airborneFood.at().y() >= StoveLayout.FIRE || crumbled) {
                finished = Stream.concat(finished.stream(), Stream.of(new Finished(moved, airborneFood.onPlate())))
                        .toList();
                news.add(new Event(airborneFood.onPlate() ? Happening.SERVED : Happening.LOST, moved));
            } else {
                aloft.add(caught(airborneFood) ? tossed(moved) : moved);
            }
        }
        feed(aloft);
        flying = List.copyOf(aloft);
    }

    private Piece moved(Piece piece) {
        AirborneFood airborneFood = piece.flight().next(options.pan().gravity());
        double cooked = piece.cooked() + (piece.plateBound() ? 0 : Ticks.SECONDS);
        Piece moved = new Piece(
                piece.id(), piece.portion(), piece.food(), airborneFood, cooked, piece.tosses(), piece.plateBound());
        if (airborneFood.velocity().x() != piece.flight().velocity().x()) {
            news.add(new Event(Happening.REBOUNDED, moved));
        }
        Doneness now = moved.doneness(options.timing());
        if (now != piece.doneness(options.timing()) && (now == Doneness.PERFECT || now == Doneness.BURNT)) {
            news.add(new Event(now == Doneness.PERFECT ? Happening.READY : Happening.CHARRED, moved));
        }
        return moved;
    }

    private boolean caught(AirborneFood airborneFood) {
        return Numbers.inRange(airborneFood.depthBelow(StoveLayout.PAN), 0, PAN_DEPTH)
                && Math.abs(airborneFood.at().x() - pan) <= options.pan().width() / 2 + airborneFood.radius();
    }

    private Piece tossed(Piece piece) {
        CookingOptions.Pan iron = options.pan();
        CookingOptions.Zone zone =
                iron.zones().get(iron.zoneAt(piece.flight().at().x() - pan));
        AirborneFood airborneFood =
                piece.flight().thrown(zone, piece.food(), rng.between(-iron.wobble(), iron.wobble()));
        boolean plateBound = airborneFood.landing(iron.gravity()).flight().onPlate();
        Piece tossed = new Piece(
                piece.id(),
                piece.portion(),
                piece.food(),
                airborneFood,
                piece.cooked(),
                piece.tosses() + 1,
                plateBound);
        news.add(new Event(Happening.TOSSED, tossed));
        return tossed;
    }

    private void feed(List<Piece> aloft) {
        if (queue.isEmpty()) {
            return;
        }
        dueTicks = aloft.isEmpty() ? Math.min(dueTicks - 1, LULL_TICKS) : dueTicks - 1;
        if (dueTicks > 0) {
            return;
        }
        CookingOptions.Food food = options.foodOf(queue.get(0).item());
        AirborneFood entry = new AirborneFood(
                StoveLayout.CHUTE, new Vec(rng.between(SLOWEST_ENTRY, FASTEST_ENTRY), -ENTRY_LIFT), food.radius());
        if (-dueTicks >= MOST_HELD_TICKS || aloft.stream().noneMatch(other -> clash(entry, other.flight()))) {
            Piece piece = new Piece(aloft.size() + finished.size(), queue.remove(0), food, entry, 0, 0, false);
            aloft.add(piece);
            news.add(new Event(Happening.ENTERED, piece));
            dueTicks = Ticks.of(options.timing().everySeconds());
        }
    }

    private boolean clash(AirborneFood one, AirborneFood other) {
        double gravity = options.pan().gravity();
        return Math.abs(one.landing(gravity).ticks() - other.landing(gravity).ticks()) < CLASH_TICKS;
    }

    boolean over() {
        return queue.isEmpty() && flying.isEmpty();
    }

    List<Finished> finished() {
        return finished;
    }

    /** Builds the view. {@code ticksLeft} is the time left for choosing, and is used only at that stage. */
    CookingView seen(CookingView.Stage stage, int tick, int ticksLeft, List<Portion> chosen, @Nullable Meal meal) {
        List<Portion> coming = List.copyOf(queue.subList(0, Math.min(SHOWN_AHEAD, queue.size())));
        int due = stage == CookingView.Stage.CHOOSING ? ticksLeft : Math.max(0, dueTicks);
        return new CookingView(
                options, stage, tick, due, chosen, coming, queue.size(), pan, flying, finished, meal, news.recent());
    }

    void redeal(Rng other) {
        rng = other;
        Collections.reverse(queue.subList(Math.min(SHOWN_AHEAD, queue.size()), queue.size()));
    }

    void digest(Digest out) {
        rng.digest(out);
        out.add(pan).add(dueTicks);
        queue.forEach(portion -> portion.digest(out));
        Stream.concat(flying.stream(), finished.stream().map(Finished::piece)).forEach(piece -> {
            piece.portion().digest(out);
            piece.flight().at().digest(out);
            piece.flight().velocity().digest(out);
            out.add(piece.cooked()).add(piece.plateBound());
        });
    }
}
