package dogwatch.sim.games.duct;

import dogwatch.sim.contract.MiniGameDefinition;
import dogwatch.sim.contract.Repair;
import dogwatch.sim.contract.Venue;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Play;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.SkillProfile;
import dogwatch.sim.games.BuiltInGame;
import dogwatch.sim.talk.CrewAction;
import dogwatch.sim.talk.CrewGame;
import dogwatch.sim.talk.CrewMasher;
import dogwatch.sim.talk.Phrase;
import java.util.List;

/** Duct Crawl, a repair for two: one crawls through dark ducts, and the other has the map and works the shutters. */
public final class DuctGame extends BuiltInGame<DuctOptions, CrewAction, DuctView>
        implements CrewGame<DuctOptions, DuctView> {
    public DuctGame() {
        super(
                CrewGame.infoOf(
                        new MiniGameDefinition(
                                "duct_crawl",
                                "Duct Crawl",
                                "One crawls through the dark, and the other has the map",
                                Venue.LIFE_SUPPORT,
                                new MiniGameDefinition.DifficultyParams(
                                        90, -1, "More faults, a longer way, more cables and vents"),
                                new MiniGameDefinition.Outcomes(
                                        "Every fault is mended",
                                        "Half are mended, and the rest sealed off",
                                        "The faults remain, or the crawler is pulled out")),
                        1),
                DuctOptions.class,
                CrewAction.class);
    }

    @Override
    public Class<DuctView> viewType() {
        return DuctView.class;
    }

    @Override
    public DuctOptions options(int difficulty) {
        return DuctOptions.at(difficulty);
    }

    @Override
    public List<Repair.Titled> repairs() {
        return titled(Repair.LIFE_SUPPORT, Repair.HULL, Repair.BREACH, Repair.COOLANT);
    }

    @Override
    public int wordsIn(Phrase phrase) {
        return DuctWords.count(phrase);
    }

    @Override
    public Play<CrewAction, DuctView> start(Setup<DuctOptions> setup, Rng rng) {
        return new DuctPlay(setup, rng);
    }

    @Override
    public Bot<DuctView, CrewAction> bot(Skill skill, Rng rng) {
        return skill == Skill.RANDOM ? new CrewMasher<>(skill.profile(), rng) : bot(skill.profile(), rng);
    }

    /** Returns a bot that learns its part from its first view. */
    static Bot<DuctView, CrewAction> bot(SkillProfile profile, Rng rng) {
        CrawlerBot crawler = new CrawlerBot(profile, rng);
        GuideBot guide = new GuideBot(profile, rng);
        return view -> view.crawler() != null ? crawler.decide(view) : guide.decide(view);
    }
}
