package dogwatch.sim.games.bargain.rules;

import dogwatch.sim.games.bargain.model.BargainOptions;
import dogwatch.sim.games.bargain.model.CreatureKind;
import dogwatch.sim.games.bargain.model.HarmSource;
import dogwatch.sim.games.bargain.model.RunEvent;

/** Resolves hits, damage, healing and death. Nothing here is random, and a hit always does at least 1 damage. */
public final class Combat {
    private final RunWorld world;

    Combat(RunWorld world) {
        this.world = world;
    }

    int playerAttack() {
        return world.deals.fold(world.player.attack, DealHook::attack);
    }

    /** Returns the damage that the player's hit would do to the target. */
    int damageTo(Creature target, DealHook.ActionKind deed) {
        int damage = wadingStrength(world.player, playerAttack());
        if (opening(target)) {
            damage = Percent.of(damage, world.options.hero().openingPercent());
        }
        damage = world.deals.fold(damage, (hook, value) -> hook.dealt(target, deed, value));
        return Math.max(1, damage - target.breed.defence());
    }

    /** Returns the damage that the enemy's intent would do to the player. */
    int damageFrom(Creature attacker) {
        int damage = world.deals.fold(
                wadingStrength(attacker, attacker.intent.damage()), (hook, value) -> hook.taken(attacker, value));
        return Math.max(1, damage - world.player.breed.defence());
    }

    private int wadingStrength(Creature striker, int damage) {
        return world.wading(striker)
                ? Percent.of(damage, world.options.dungeon().wadingPercent())
                : damage;
    }

    private boolean opening(Creature target) {
        return target.intent.tactic().opening() && !world.deals.any(hook -> !hook.allowsOpenings());
    }

    /** Lands a hit whose damage was worked out before the action began, so that it matches the view's forecast. */
    void strike(Creature target, int damage) {
        if (target.alive()) {
            harm(target, damage, HarmSource.PLAYER, opening(target));
            world.deals.each(hook -> hook.struck(target));
        }
    }

    /** Lands an enemy's intent on the player, or on another enemy that is in the way. */
    void hit(Creature attacker, Creature victim) {
        if (victim.kind == CreatureKind.PLAYER) {
            harm(victim, damageFrom(attacker), HarmSource.of(attacker.kind));
            if (victim.alive()) {
                world.deals.each(hook -> hook.wounded(attacker));
            }
        } else if (!victim.kind.boss()) {
            harm(
                    victim,
                    Math.max(1, wadingStrength(attacker, attacker.intent.damage()) - victim.breed.defence()),
                    HarmSource.of(attacker.kind));
        }
    }

    /** Takes health from a creature, ignoring its defence. */
    public void harm(Creature victim, int amount, HarmSource harmSource) {
        harm(victim, amount, harmSource, false);
    }

    private void harm(Creature victim, int amount, HarmSource harmSource, boolean opening) {
        if (!victim.alive() || amount <= 0) {
            return;
        }
        victim.health = Math.max(0, victim.health - amount);
        world.report(victim.at, new RunEvent.Hurt(victim.id, victim.kind, victim.at, amount, harmSource, opening));
        if (victim.kind == CreatureKind.PLAYER) {
            checkPlayer(harmSource);
        } else if (!victim.alive()) {
            removeDead(victim, harmSource);
            reward(victim);
        } else if (victim.asleep()) {
            world.alarm(victim.at, world.options.dungeon().alarmRadius());
        }
    }

    private void checkPlayer(HarmSource harmSource) {
        Creature player = world.player;
        if (!player.alive()) {
            world.deals.each(DealHook::dying);
        }
        if (!player.alive()) {
            world.causeOfDeath = harmSource;
            world.report(new RunEvent.Died(player.id, player.kind, player.at, harmSource));
        }
    }

    /** Kills an enemy and removes it from the floor, without rewarding the player. */
    void removeDead(Creature victim, HarmSource harmSource) {
        victim.health = 0;
        world.remove(victim);
        world.report(victim.at, new RunEvent.Died(victim.id, victim.kind, victim.at, harmSource));
    }

    private void reward(Creature victim) {
        world.kills++;
        int points = victim.flags.contains(Creature.Flag.SUMMONED) ? 0 : victim.breed.experience();
        world.experience += world.deals.fold(points, DealHook::experience);
        BargainOptions.Hero growth = world.options.hero();
        while (world.level <= growth.levelsAt().size()
                && world.experience >= growth.levelsAt().get(world.level - 1)) {
            world.level++;
            world.player.attack += growth.attackPerLevel();
            world.player.maxHealth += growth.healthPerLevel();
            world.report(new RunEvent.Levelled(world.level));
            heal(world.player, growth.healthPerLevel());
            world.deals.oweOffer();
        }
        world.deals.each(hook -> hook.killed(victim));
    }

    /** Heals a living creature, up to its maximum health. */
    public void heal(Creature patient, int amount) {
        int gained = Math.min(amount, patient.maxHealth - patient.health);
        if (patient.alive() && gained > 0) {
            patient.health += gained;
            world.report(patient.at, new RunEvent.Healed(patient.id, patient.kind, patient.at, gained));
        }
    }
}
