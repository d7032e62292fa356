package dogwatch.sim.games.farming;

import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.RecentEvents;
import dogwatch.sim.games.farming.FarmingView.Event;
import dogwatch.sim.games.farming.FarmingView.Happening;
import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.Item;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The season's totals: the seed that is left, and what has been sown and harvested. */
final class HarvestTotals {
    private final FarmingOptions.Care care;
    private final RecentEvents<Event> news;
    private final List<Item> healthyPicks = new ArrayList<>();
    private List<Goods> seeds;
    private List<Goods> sown = List.of();
    private List<Goods> gained = List.of();
    private int picked;

    HarvestTotals(FarmingOptions options, RecentEvents<Event> news) {
        this.care = options.care();
        this.news = news;
        seeds = options.kit();
    }

    void takeSeed(Item seed) {
        seeds = Goods.merged(seeds.stream()
                .map(goods -> goods.item() == seed ? Goods.of(seed, goods.count() - 1) : goods)
                .toList());
        sown = plus(sown, Goods.of(seed, 1));
    }

    void bringIn(FarmingView.Plant plant) {
        Item seed = plant.crop().seed();
        boolean healthy = plant.health() >= care.poorHealth();
        int count = Math.max(1, plant.crop().vegetables() - (healthy ? 0 : 1));
        picked += count;
        gain(Happening.PICKED, plant.at(), Goods.of(seed.crop(), count));
        if (healthy) {
            healthyPicks.add(seed);
            if (Collections.frequency(healthyPicks, seed) % care.plantsForASeed() == 0) {
                gain(Happening.SAVED_SEED, plant.at(), Goods.of(seed, 1));
            }
        }
    }

    private void gain(Happening how, Vec at, Goods goods) {
        gained = plus(gained, goods);
        news.add(Event.of(how, at, goods));
    }

    private static List<Goods> plus(List<Goods> all, Goods more) {
        return Goods.merged(Stream.concat(all.stream(), Stream.of(more)).toList());
    }

    /** Returns the next kind of seed that is in stock, wrapping round, or empty if there is no other. */
    Optional<Item> kindAfter(Item seed) {
        List<Item> others =
                seeds.stream().map(Goods::item).filter(kind -> kind != seed).toList();
        return others.stream()
                .filter(kind -> kind.compareTo(seed) > 0)
                .findFirst()
                .or(() -> others.stream().findFirst());
    }

    List<Goods> seeds() {
        return seeds;
    }

    FarmingView.Tally tally(int target, Field field, PestSwarm swarm) {
        return new FarmingView.Tally(target, picked, field.parched(), field.eaten(), swarm.felled(), sown, gained);
    }

    void digest(Digest out) {
        Stream.of(seeds, gained)
                .flatMap(List::stream)
                .forEach(goods -> out.add(goods.item()).add(goods.count()));
        healthyPicks.forEach(out::add);
    }
}
