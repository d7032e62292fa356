package dogwatch.sim.games.restart;

import dogwatch.sim.contract.MiniGameDefinition;
import dogwatch.sim.contract.Repair;
import dogwatch.sim.contract.Venue;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Play;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.games.BuiltInGame;
import dogwatch.sim.talk.CrewAction;
import dogwatch.sim.talk.CrewGame;
import dogwatch.sim.talk.CrewMasher;
import dogwatch.sim.talk.Phrase;
import java.util.List;

/** Cold Restart, a repair for two to seven: everyone's instructions are mostly for someone else's panel. */
public final class RestartGame extends BuiltInGame<RestartOptions, CrewAction, RestartView>
        implements CrewGame<RestartOptions, RestartView> {
    public RestartGame() {
        super(
                CrewGame.infoOf(
                        new MiniGameDefinition(
                                "cold_restart",
                                "Cold Restart",
                                "Call out your instructions, and listen for your controls",
                                Venue.ENGINEERING,
                                new MiniGameDefinition.DifficultyParams(
                                        90, -1, "More controls, more steps, less time for each"),
                                new MiniGameDefinition.Outcomes(
                                        "The system starts cleanly",
                                        "The system is jump-started",
                                        "The system stays cold")),
                        1),
                RestartOptions.class,
                CrewAction.class);
    }

    @Override
    public Class<RestartView> viewType() {
        return RestartView.class;
    }

    @Override
    public int mostPeople() {
        return RestartOptions.MOST_SEATS;
    }

    @Override
    public RestartOptions options(int difficulty) {
        return RestartOptions.at(difficulty);
    }

    @Override
    public List<Repair.Titled> repairs() {
        return titled(Repair.REACTOR, Repair.ENGINES, Repair.LIFE_SUPPORT, Repair.SENSORS, Repair.COMPUTER);
    }

    @Override
    public int wordsIn(Phrase phrase) {
        return RestartPhrases.wordsIn(phrase);
    }

    @Override
    public Play<CrewAction, RestartView> start(Setup<RestartOptions> setup, Rng rng) {
        return new RestartPlay(setup, rng);
    }

    @Override
    public Bot<RestartView, CrewAction> bot(Skill skill, Rng rng) {
        return skill == Skill.RANDOM ? new CrewMasher<>(skill.profile(), rng) : new RestartBot(skill.profile(), rng);
    }
}
