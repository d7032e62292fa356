package dogwatch.sim.talk;

import dogwatch.sim.controls.ControlInput;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.SkillProfile;
import java.util.List;

/** The random bot of every crew game. It works any control and says any phrase, without looking or listening. */
public final class CrewMasher<V extends CrewView> implements Bot<V, CrewAction> {
    private static final double TALKING_SHARE = 0.2;

    private final SkillProfile profile;
    private final Rng rng;
    private int ticks;

    public CrewMasher(SkillProfile profile, Rng rng) {
        this.profile = profile;
        this.rng = rng;
    }

    @Override
    public List<CrewAction> decide(V view) {
        ticks++;
        if (ticks % profile.pressTicks() != 0) {
            return List.of();
        }
        SeatDisplay display = view.display();
        List<Phrase> phrases = PhraseChoice.phrasesIn(display.choices());
        if (!phrases.isEmpty() && !view.talk().speaking() && rng.chance(TALKING_SHARE)) {
            return List.of(new CrewAction.Say(rng.pick(phrases)));
        }
        List<ControlInput> inputs = display.panel().inputs();
        return inputs.isEmpty() ? List.of() : List.of(CrewAction.Work.of(rng.pick(inputs)));
    }
}
