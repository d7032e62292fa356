package dogwatch.sim.games.bargain.rules;

import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.games.bargain.model.BargainOptions;
import dogwatch.sim.games.bargain.model.CreatureKind;
import dogwatch.sim.games.bargain.model.EnemyIntent;
import dogwatch.sim.games.bargain.model.EnemyTactic;
import java.util.EnumSet;
import java.util.Set;

/** The player or an enemy. */
public final class Creature {
    /** A lasting property of a creature. A summoned creature gives no experience. */
    public enum Flag {
        SPOTTED,
        SUMMONED,
        ENRAGED
    }

    public final int id;
    public final CreatureKind kind;
    public final BargainOptions.Breed breed;
    public final Set<Flag> flags = EnumSet.noneOf(Flag.class);
    public Cell at;
    public int health;
    public int maxHealth;
    public int attack;
    public EnemyIntent intent = EnemyIntent.harmless(EnemyTactic.SLEEP);

    /** Turns that it must still spend off balance. */
    int dazed;

    /** Turns until its special move is ready. */
    int cooldown;

    /** How far it is through its pattern of moves. */
    int patternStep;

    Creature(int id, BargainOptions.Breed breed, Cell at, int health, int attack) {
        this.id = id;
        this.kind = breed.kind();
        this.breed = breed;
        this.at = at;
        this.health = health;
        this.maxHealth = health;
        this.attack = attack;
    }

    public boolean alive() {
        return health > 0;
    }

    public boolean asleep() {
        return intent.tactic() == EnemyTactic.SLEEP;
    }

    /** Cancels the creature's intent, and leaves it off balance for at least the given number of turns. */
    public void daze(int turns) {
        dazed = Math.max(dazed, turns);
        intent = EnemyIntent.harmless(EnemyTactic.RECOVER);
    }

    void digest(Digest out) {
        at.digest(out.add(id)
                .add(kind)
                .add(health)
                .add(maxHealth)
                .add(attack)
                .add(breed.defence())
                .add(breed.speed()));
        out.add(dazed)
                .add(cooldown)
                .add(patternStep)
                .add(intent.tactic())
                .add(intent.damage())
                .add(intent.cells().size());
        intent.cells().forEach(cell -> cell.digest(out));
        flags.forEach(out::add);
    }
}
