package dogwatch.sim.games.hunting;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.Item;
import dogwatch.sim.offwatch.Quarry;
import java.util.List;

/**
 * Hunting's tuning. Lengths are in the units of {@link HuntingView}, and speeds in units a second.
 *
 * @param rounds how much ammunition the kit holds
 */
public record HuntingOptions(Beast beast, Weapon weapon, Terrain terrain, Handling handling, int rounds) {
    private static final int LOANED_ROUNDS = 12;

    public HuntingOptions {
        requireNonNull(beast, "beast is missing");
        requireNonNull(weapon, "weapon is missing");
        requireNonNull(terrain, "terrain is missing");
        requireNonNull(handling, "handling is missing");
        Numbers.require("rounds", rounds, 1, Goods.MOST);
    }

    /** How long each meter takes to fill from empty. */
    public record Charging(double loseSeconds, double shotSeconds, double spookSeconds) {
        public Charging {
            Numbers.require("loseSeconds", loseSeconds, 0.5, 30);
            Numbers.require("shotSeconds", shotSeconds, 0.5, 30);
            Numbers.require("spookSeconds", spookSeconds, 0.5, 30);
        }
    }

    /**
     * The settings that depend on the kind of animal.
     *
     * @param health the health of an average one
     * @param speed how fast it pulls ahead or drops back
     * @param restSeconds the longest that it keeps its place between two such moves
     * @param bulk what it multiplies a weapon's bullseye by
     */
    public record Beast(
            Quarry quarry,
            int health,
            double speed,
            double restSeconds,
            double bulk,
            Charging charging,
            List<Goods> loot) {
        public Beast {
            requireNonNull(quarry, "quarry is missing");
            requireNonNull(charging, "charging is missing");
            loot = List.copyOf(requireNonNull(loot, "loot is missing"));
            Numbers.require("health", health, 1, 1000);
            Numbers.require("speed", speed, 20, 600);
            Numbers.require("restSeconds", restSeconds, 0, 10);
            Numbers.require("bulk", bulk, 0.5, 1.25);
        }

        static Beast of(Quarry quarry) {
            return switch (quarry) {
                case DUNE_HARE -> new Beast(quarry, 30, 230, 0.9, 0.8, new Charging(2.4, 2.4, 2.8), loot(1, 1, 0));
                case STRIDER -> new Beast(quarry, 55, 200, 0.8, 0.9, new Charging(1.9, 3.0, 3.4), loot(2, 0, 2));
                case TUSKER -> new Beast(quarry, 90, 175, 1.1, 1.1, new Charging(3.4, 3.4, 1.9), loot(4, 1, 3));
                case MOSS_ELK -> new Beast(quarry, 110, 185, 1.0, 1.05, new Charging(2.5, 3.8, 2.3), loot(5, 2, 4));
            };
        }

        private static List<Goods> loot(int meat, int pelts, int bones) {
            return Goods.merged(
                    List.of(Goods.of(Item.MEAT, meat), Goods.of(Item.PELT, pelts), Goods.of(Item.BONE, bones)));
        }
    }

    /**
     * The settings that depend on the weapon.
     *
     * @param bullseye the bullseye's share of the sweep
     * @param damage the damage of a hit in the very middle
     */
    public record Weapon(Item item, double bullseye, int damage) {
        public Weapon {
            requireNonNull(item, "item is missing");
            if (item.kind() != Item.Kind.WEAPON) {
                throw new IllegalArgumentException(Keys.of(item) + " is not a weapon");
            }
            Numbers.require("bullseye", bullseye, 0.05, 0.8);
            Numbers.require("damage", damage, 1, 1000);
        }

        static Weapon of(Item item) {
            return switch (item) {
                case CARBINE -> new Weapon(item, 0.26, 26);
                case RAIL_RIFLE -> new Weapon(item, 0.38, 42);
                default -> new Weapon(item, 0.16, 14);
            };
        }
    }

    /**
     * The settings that depend on the difficulty.
     *
     * @param zoneWidth the width of the zone that is in range
     * @param wildness what the quarry's speed, and the pace of the lose and spook meters, are multiplied by
     * @param sweepSeconds how long the sights take to cross once
     */
    public record Terrain(double zoneWidth, double wildness, double sweepSeconds) {
        public Terrain {
            Numbers.require("zoneWidth", zoneWidth, 60, 320);
            Numbers.require("wildness", wildness, 0.2, 2);
            Numbers.require("sweepSeconds", sweepSeconds, 0.4, 4);
        }

        static Terrain at(int difficulty) {
            return switch (Difficulty.check(difficulty)) {
                case 1 -> new Terrain(240, 0.55, 1.6);
                case 2 -> new Terrain(215, 0.8, 1.4);
                case 3 -> new Terrain(185, 0.95, 1.2);
                case 4 -> new Terrain(180, 0.95, 1.1);
                default -> new Terrain(165, 1.05, 1);
            };
        }
    }

    /**
     * The settings that are the same in every hunt.
     *
     * @param drainSeconds how long a full meter takes to empty
     * @param fright how much of the spook meter a shot fills, though never the last of it
     * @param graze the share of the damage that the bullseye's rim does
     * @param healthSpread how far one animal's health may differ from its kind's, as a share of it
     * @param offerSeconds how long a shot is offered before the hunt is given up
     * @param aimSeconds how long the sights sweep before the chase goes on
     */
    public record Handling(
            double hunterSpeed,
            double drainSeconds,
            double fright,
            double graze,
            double healthSpread,
            double offerSeconds,
            double aimSeconds) {
        public Handling {
            Numbers.require("hunterSpeed", hunterSpeed, 100, 1000);
            Numbers.require("drainSeconds", drainSeconds, 0.5, 60);
            Numbers.require("fright", fright, 0, 0.9);
            Numbers.require("graze", graze, 0.1, 1);
            Numbers.require("healthSpread", healthSpread, 0, 0.5);
            Numbers.require("offerSeconds", offerSeconds, 3, 60);
            Numbers.require("aimSeconds", aimSeconds, 2, 30);
        }
    }

    static HuntingOptions loaned(int difficulty) {
        return switch (Difficulty.check(difficulty)) {
            case 1 -> of(difficulty, Quarry.DUNE_HARE, Item.CARBINE, LOANED_ROUNDS);
            case 2 -> of(difficulty, Quarry.STRIDER, Item.CARBINE, LOANED_ROUNDS);
            case 3 -> of(difficulty, Quarry.TUSKER, Item.CARBINE, LOANED_ROUNDS);
            case 4 -> of(difficulty, Quarry.MOSS_ELK, Item.CARBINE, LOANED_ROUNDS);
            default -> of(difficulty, Quarry.TUSKER, Item.DART_GUN, LOANED_ROUNDS);
        };
    }

    static HuntingOptions of(int difficulty, Quarry quarry, Item weapon, int rounds) {
        return new HuntingOptions(
                Beast.of(quarry),
                Weapon.of(weapon),
                Terrain.at(difficulty),
                new Handling(360, 8, 0.2, 0.45, 0.1, 30, 6),
                rounds);
    }

    /** Returns the bullseye's share of the sweep, rounded to a whole percentage so that the number shown is exact. */
    double chance() {
        return Math.round(100 * weapon.bullseye() * beast.bulk()) / 100.0;
    }
}
