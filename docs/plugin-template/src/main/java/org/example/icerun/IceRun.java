package org.example.icerun;

import dogwatch.sim.contract.MiniGameDefinition;
import dogwatch.sim.contract.Venue;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.GameInfo;
import dogwatch.sim.engine.Play;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Scribble;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Skill;
import java.util.List;

/** Steer a tug through a planet's ring: scoop up ice, and keep clear of rocks. This class is what Dogwatch loads. */
public final class IceRun implements Game<Options, Action, View> {
    private static final int RULES_VERSION = 1;
    private static final MiniGameDefinition DEFINITION = new MiniGameDefinition(
            "ice_run",
            "Ice Run",
            "Scoop ice from a planet's ring to refill the water tanks",
            Venue.LIFE_SUPPORT,
            new MiniGameDefinition.DifficultyParams(45, -3, "More ice and rocks, falling faster, and a narrower scoop"),
            new MiniGameDefinition.Outcomes("Tanks full", "Tanks part full, hull scraped", "The tanks stay dry"));

    @Override
    public GameInfo info() {
        return GameInfo.stationGame(DEFINITION, RULES_VERSION);
    }

    @Override
    public Class<Options> optionsType() {
        return Options.class;
    }

    @Override
    public Class<Action> actionType() {
        return Action.class;
    }

    @Override
    public Options options(int difficulty) {
        return Options.at(difficulty);
    }

    @Override
    public Play<Action, View> start(Setup<Options> setup, Rng rng) {
        return new Rules(setup, rng);
    }

    @Override
    public Bot<View, Action> bot(Skill skill, Rng rng) {
        if (skill == Skill.RANDOM) {
            Scribble masher = new Scribble(skill.profile(), rng);
            return view -> List.of(new Action.Steer(masher.next().x()));
        }
        return new Pilot(skill.profile(), rng);
    }

    @Override
    public List<Action> illegalActions(View view) {
        return List.of(new Action.Steer(-1), new Action.Steer(2));
    }
}
