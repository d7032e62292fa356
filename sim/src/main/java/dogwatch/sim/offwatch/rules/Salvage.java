package dogwatch.sim.offwatch.rules;

import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.offwatch.FishingWater;
import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.Item;
import dogwatch.sim.offwatch.Quarry;
import dogwatch.sim.offwatch.model.DeckState;
import dogwatch.sim.offwatch.model.Discovery;
import dogwatch.sim.scenario.ContactKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns sensor contacts into discoveries. The number held at once is limited, which caps what a break can gain. */
public final class Salvage {
    public static final int MOST_CRATES = 3;
    public static final int MOST_TRACKS = 3;

    private static final int CRATE_DIFFICULTY_PER_PART = 2;
    private static final double GEAR_CHANCE_PER_DIFFICULTY = 0.1;
    private static final List<Item> GEAR = List.of(Item.THERMOS, Item.DRESS_UNIFORM, Item.CARBINE, Item.RAIL_RIFLE);
    private static final List<Goods> ODDMENTS = List.of(
            Goods.of(Item.HOOK, 2),
            Goods.of(Item.AMMUNITION, 6),
            Goods.of(Item.TOMATO_SEED, 10),
            Goods.of(Item.PEPPER_SEED, 10),
            Goods.of(Item.CARROT_SEED, 10));

    private Salvage() {}

    /** Adds the discovery for a contact: a crate for a ship or debris, and a site ashore for any other but an echo. */
    static void ofContact(OffWatchTransaction deck, ContactKind contact) {
        switch (contact) {
            case DEBRIS, DERELICT, FREIGHTER, RAIDER -> crate(deck, Difficulty.MAX);
            case BUOY, LIFEBOAT, FLARE -> site(deck);
            case ECHO -> {}
        }
    }

    static void crate(OffWatchTransaction deck, int hardest) {
        if (deck.state().finds(Discovery.Crate.class).size() >= MOST_CRATES) {
            return;
        }
        int id = deck.nextId();
        Rng rng = deck.rng(id);
        int difficulty = Difficulty.MIN + rng.nextInt(hardest);
        List<Goods> contents = new ArrayList<>(
                List.of(Goods.of(Item.REPAIR_PART, 1 + difficulty / CRATE_DIFFICULTY_PER_PART), rng.pick(ODDMENTS)));
        if (rng.chance(GEAR_CHANCE_PER_DIFFICULTY * difficulty)) {
            contents.add(Goods.of(rng.pick(GEAR), 1));
        }
        deck.add(new Discovery.Crate(id, difficulty, Goods.merged(contents)));
    }

    /** Adds tracks and a deeper water alternately, and only tracks once all the waters are charted. */
    private static void site(OffWatchTransaction deck) {
        DeckState life = deck.state();
        Optional<FishingWater> uncharted = Stream.of(FishingWater.values())
                .filter(water -> !life.charted(water))
                .findFirst();
        if (uncharted.isPresent()
                && life.finds(Discovery.Tracks.class).size()
                        >= life.finds(Discovery.Charted.class).size()) {
            deck.add(new Discovery.Charted(deck.nextId(), uncharted.get()));
        } else {
            tracks(deck, List.of(Quarry.STRIDER, Quarry.TUSKER, Quarry.MOSS_ELK));
        }
    }

    static void tracks(OffWatchTransaction deck, List<Quarry> ofOneOf) {
        List<Integer> taken = Stream.concat(
                        deck.state().finds(Discovery.Tracks.class).stream().map(Discovery.Tracks::slot),
                        deck.state().finds(Discovery.Carcass.class).stream().map(Discovery.Carcass::slot))
                .toList();
        IntStream.range(0, MOST_TRACKS)
                .filter(slot -> !taken.contains(slot))
                .findFirst()
                .ifPresent(slot -> {
                    int id = deck.nextId();
                    deck.add(new Discovery.Tracks(id, slot, deck.rng(id).pick(ofOneOf)));
                });
    }
}
