package dogwatch.sim.games.farming;

import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.farming.FarmingView.Doing;
import dogwatch.sim.games.farming.FarmingView.Plant;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;

/** One pest's state and behaviour. Each {@link Pest} has its own choice of plant and its own reason to move on. */
final class PestState {
    private static final int NO_PLOT = -1;
    private static final int REEL_TICKS = Ticks.of(0.9);
    private static final double KNOCKED_BACK = 0.3;
    private static final double MOTHS_ALARM = 1.3;

    /** The offset from a plant at which a pest eats, so that both can be seen. */
    private static final Vec PERCH = new Vec(0.27, 0.1);

    private final int id;
    private final FarmingOptions.Breed breed;
    private Vec at;
    private boolean facingLeft;
    private Doing doing;
    private int plot = NO_PLOT;
    private int blowsTaken;
    private int reelTicks;
    private int uneasyTicks;

    PestState(int id, FarmingOptions.Breed breed, Vec at) {
        this.id = id;
        this.breed = breed;
        this.at = at;
        doing = travelling();
    }

    private Doing travelling() {
        return breed.pest() == Pest.MOLE ? Doing.TUNNELLING : Doing.ROAMING;
    }

    /** Advances the pest by one tick. {@code free} tests that no other pest is heading for a plot. */
    void tick(Field field, List<Vec> farmers, IntPredicate free) {
        if (reelTicks > 0) {
            reelTicks--;
            return;
        }
        Plant meal = plot == NO_PLOT ? null : field.livingIn(plot);
        if (meal == null || uneasyTicks > Ticks.of(breed.nerveSeconds())) {
            moveOn(field, farmers, free);
            return;
        }
        Vec perch = meal.at().plus(PERCH);
        if (at.equals(perch)) {
            doing = Doing.EATING;
            facingLeft = true;
            field.bite(meal, Ticks.SECONDS / breed.eatSeconds());
            uneasyTicks += uneasy(farmers) ? 1 : 0;
        } else {
            doing = travelling();
            facingLeft = perch.x() < at.x();
            at = at.towards(perch, breed.speed() * Ticks.SECONDS);
        }
    }

    private void moveOn(Field field, List<Vec> farmers, IntPredicate free) {
        int left = plot;
        plot = field.living().stream()
                .filter(plant -> plant.plot() != left && free.test(plant.plot()))
                .max(Comparator.comparingDouble(plant -> appeal(plant, farmers)))
                .map(Plant::plot)
                .orElse(NO_PLOT);
        uneasyTicks = 0;
        doing = travelling();
    }

    private double appeal(Plant plant, List<Vec> farmers) {
        return switch (breed.pest()) {
            case BEETLE -> -at.distanceTo(plant.at());
            case MOTH -> plant.growth() - (nearest(farmers, plant.at()) < MOTHS_ALARM ? 1 : 0);
            case MOLE -> nearest(farmers, plant.at());
        };
    }

    private boolean uneasy(List<Vec> farmers) {
        return switch (breed.pest()) {
            case BEETLE -> false;
            case MOTH -> nearest(farmers, at) < MOTHS_ALARM;
            case MOLE -> true;
        };
    }

    private static double nearest(List<Vec> farmers, Vec place) {
        return farmers.stream().mapToDouble(place::distanceTo).min().orElseThrow();
    }

    /** Applies a blow from a farmer at the given position, and returns whether it killed the pest. */
    boolean struckFrom(Vec farmer) {
        at = at.plus(new Vec(at.x() < farmer.x() ? -KNOCKED_BACK : KNOCKED_BACK, 0));
        doing = Doing.REELING;
        reelTicks = REEL_TICKS;
        return ++blowsTaken >= breed.blows();
    }

    boolean after(int wanted) {
        return plot == wanted;
    }

    FarmingView.PestView seen() {
        return new FarmingView.PestView(id, breed.pest(), at, facingLeft, doing, blowsTaken > 0);
    }

    void digest(Digest out) {
        at.digest(out);
        out.add(id)
                .add(breed.pest())
                .add(doing)
                .add(plot)
                .add(blowsTaken)
                .add(reelTicks)
                .add(uneasyTicks);
    }
}
