package dogwatch.ui;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.controls.ControlInput;
import dogwatch.sim.talk.CrewAction;
import dogwatch.sim.talk.CrewView;
import dogwatch.sim.talk.Phrase;
import dogwatch.sim.talk.PhraseChoice;
import dogwatch.sim.talk.TalkPanel;
import dogwatch.styles.input.KeyControl;
import java.util.List;

/** Makes the moves of a crew game with real keys or the real mouse, on the controls or in the list of phrases. */
public record CrewPlayer(PanelPlayer controls, PanelPlayer talk, boolean byMouse) {
    public void make(CrewAction action, CrewView view) {
        if (action instanceof CrewAction.Say say) {
            pick(say.phrase(), view.display().choices());
        } else if (byMouse) {
            controls.byMouse(((CrewAction.Work) action).input());
        } else {
            controls.byKeys(((CrewAction.Work) action).input());
        }
    }

    private void pick(Phrase phrase, List<PhraseChoice> choices) {
        PhraseChoice choice = Lists.find(
                choices, each -> PhraseChoice.phrasesIn(List.of(each)).contains(phrase));
        if (byMouse) {
            talk.byMouse(new ControlInput(TalkPanel.CHOICES, choices.indexOf(choice)));
        } else {
            talk.tap().accept(KeyControl.PICKS.get(choices.indexOf(choice)));
        }
        if (choice instanceof PhraseChoice.Open open) {
            pick(phrase, open.choices());
        }
    }
}
