package dogwatch.sim.offwatch;

import dogwatch.sim.contract.Keys;
import java.util.List;
import java.util.stream.Stream;

/** Everything that the stores can hold, apart from meals. Stored by name, so a constant is never renamed. */
public enum Item {
    HOOK(Kind.SUPPLY, 2),
    CLIP(Kind.SUPPLY, 1),
    AMMUNITION(Kind.SUPPLY, 1),

    POTATO_SEED(Kind.SEED, 1),
    CARROT_SEED(Kind.SEED, 1),
    ONION_SEED(Kind.SEED, 1),
    TOMATO_SEED(Kind.SEED, 1),
    PEPPER_SEED(Kind.SEED, 2),

    POTATO(Kind.VEGETABLE, 2, 90),
    CARROT(Kind.VEGETABLE, 2, 75),
    ONION(Kind.VEGETABLE, 3, 90),
    TOMATO(Kind.VEGETABLE, 3, 45),
    PEPPER(Kind.VEGETABLE, 4, 60),

    SPRAT(Kind.FISH, 4, 30),
    BREAM(Kind.FISH, 8, 30),
    GROUPER(Kind.FISH, 14, 30),
    LEVIATHAN(Kind.FISH, 30, 30),

    MEAT(Kind.MEAT, 6, 40),
    PELT(Kind.MATERIAL, 10),
    BONE(Kind.MATERIAL, 3),

    /** Counts among the ship's repair parts. */
    REPAIR_PART(Kind.PART, 15),

    DART_GUN(Kind.WEAPON, 10),
    CARBINE(Kind.WEAPON, 45),
    RAIL_RIFLE(Kind.WEAPON, 110),

    DRESS_UNIFORM(Kind.GEAR, 40),
    THERMOS(Kind.GEAR, 25);

    private static final long MILLIS_PER_MINUTE = 60_000;

    /** The category of an item. */
    public enum Kind {
        SUPPLY,
        SEED,
        VEGETABLE,
        FISH,
        MEAT,
        MATERIAL,
        PART,
        WEAPON,
        GEAR
    }

    private final Kind kind;
    private final int worth;
    private final int freshMinutes;

    Item(Kind kind, int worth) {
        this(kind, worth, 0);
    }

    Item(Kind kind, int worth, int freshMinutes) {
        this.kind = kind;
        this.worth = worth;
        this.freshMinutes = freshMinutes;
    }

    public static List<Item> of(Kind kind) {
        return Stream.of(values()).filter(item -> item.kind == kind).toList();
    }

    public Kind kind() {
        return kind;
    }

    /** Returns the value of one fresh item, in credits. */
    public int worth() {
        return worth;
    }

    /** Whether it can be cooked. Everything that can be cooked also rots. */
    public boolean food() {
        return freshMinutes > 0;
    }

    /** Whether a person can carry or wear it, one of each kind at a time. */
    public boolean equippable() {
        return kind == Kind.WEAPON || kind == Kind.GEAR;
    }

    /** Returns how long it stays fresh in ship time, or 0 if it never rots. */
    public long freshMillis() {
        return freshMinutes * MILLIS_PER_MINUTE;
    }

    /** What this seed grows into. */
    public Item crop() {
        return switch (this) {
            case POTATO_SEED -> POTATO;
            case CARROT_SEED -> CARROT;
            case ONION_SEED -> ONION;
            case TOMATO_SEED -> TOMATO;
            case PEPPER_SEED -> PEPPER;
            default -> throw new IllegalArgumentException(Keys.of(this) + " is not a seed");
        };
    }
}
