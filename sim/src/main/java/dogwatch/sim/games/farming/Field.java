package dogwatch.sim.games.farming;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.games.RecentEvents;
import dogwatch.sim.games.farming.FarmingView.Event;
import dogwatch.sim.games.farming.FarmingView.Happening;
import dogwatch.sim.games.farming.FarmingView.Plant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The plots and what grows in them. A dead plant stays until it is sown over. */
final class Field {
    private final FarmingOptions.Care care;
    private final RecentEvents<Event> news;
    private final @Nullable Plant[] plots = new Plant[GardenLayout.PLOTS];
    private int parched;
    private int eaten;

    Field(FarmingOptions.Care care, RecentEvents<Event> news) {
        this.care = care;
        this.news = news;
    }

    /** Returns the living plant in a plot, or null if there is none. */
    @Nullable
    Plant livingIn(int plot) {
        Plant plant = plots[plot];
        return plant != null && plant.alive() ? plant : null;
    }

    List<Plant> plants() {
        List<Plant> plants = new ArrayList<>(plots.length);
        for (Plant plant : plots) {
            if (plant != null) {
                plants.add(plant);
            }
        }
        return Collections.unmodifiableList(plants);
    }

    List<Plant> living() {
        return plants().stream().filter(Plant::alive).toList();
    }

    boolean bare() {
        for (int plot = 0; plot < plots.length; plot++) {
            if (livingIn(plot) != null) {
                return false;
            }
        }
        return true;
    }

    void sow(int plot, FarmingOptions.Crop crop) {
        plots[plot] = new Plant(plot, crop, 0, care.sownWater(), 1);
    }

    void water(int plot) {
        Plant plant = requireNonNull(plots[plot]);
        plots[plot] = new Plant(plot, plant.crop(), plant.growth(), 1, plant.health());
    }

    Plant pull(int plot) {
        Plant plant = requireNonNull(plots[plot]);
        plots[plot] = null;
        return plant;
    }

    /** Takes health from a plant, and also cancels this tick's healing. */
    void bite(Plant plant, double harm) {
        double health = Math.max(0, plant.health() - harm - (plant.water() > 0 ? healing() : 0));
        plots[plant.plot()] = new Plant(plant.plot(), plant.crop(), plant.growth(), plant.water(), health);
        if (health == 0) {
            eaten++;
            news.add(Event.of(Happening.EATEN, plant.at()));
        }
    }

    void tick() {
        for (int plot = 0; plot < plots.length; plot++) {
            Plant plant = livingIn(plot);
            if (plant != null) {
                plots[plot] = plant.water() > 0 ? grown(plant) : wilted(plant);
            }
        }
    }

    private Plant grown(Plant plant) {
        FarmingOptions.Crop crop = plant.crop();
        Plant next = new Plant(
                plant.plot(),
                crop,
                Math.min(1, plant.growth() + Ticks.SECONDS / crop.growSeconds()),
                Math.max(0, plant.water() - Ticks.SECONDS / crop.drySeconds()),
                Math.min(1, plant.health() + healing()));
        if (next.ripe() && !plant.ripe()) {
            news.add(Event.of(Happening.RIPENED, plant.at()));
        }
        if (next.water() == 0) {
            news.add(Event.of(Happening.DRIED, plant.at()));
        }
        return next;
    }

    private double healing() {
        return Ticks.SECONDS / care.healSeconds();
    }

    private Plant wilted(Plant plant) {
        double health = Math.max(0, plant.health() - Ticks.SECONDS / care.wiltSeconds());
        if (health == 0) {
            parched++;
            news.add(Event.of(Happening.PARCHED, plant.at()));
        }
        return new Plant(plant.plot(), plant.crop(), plant.growth(), 0, health);
    }

    int parched() {
        return parched;
    }

    int eaten() {
        return eaten;
    }

    void digest(Digest out) {
        out.add(parched).add(eaten);
        plants().forEach(plant -> out.add(plant.plot())
                .add(plant.crop().seed())
                .add(plant.growth())
                .add(plant.water())
                .add(plant.health()));
    }
}
