package dogwatch.page;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.controls.Control;
import dogwatch.sim.controls.ControlInput;
import dogwatch.sim.controls.ControlPanel;
import dogwatch.sim.controls.Symbol;
import dogwatch.sim.talk.Phrase;
import dogwatch.sim.talk.PhraseChoice;
import dogwatch.styles.text.Texts;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Works a panel's controls by touch, as a player would. */
record Finger(Phone phone) {
    void work(ControlPanel panel, ControlInput input) {
        Control control = panel.sections().stream()
                .flatMap(section -> section.controls().stream())
                .filter(each -> each.id().equals(input.control()))
                .findFirst()
                .orElseThrow();
        String inside = ".section.open [data-control='" + input.control() + "'] ";
        if (control instanceof Control.Slider slider) {
            phone.await(inside + "[aria-valuenow='" + slider.value() + "']");
            phone.drag(Stream.of(slider.value(), input.value())
                    .map(value -> phone.pointOn(
                            inside + ".slot", (double) (value - slider.least()) / (slider.most() - slider.least())))
                    .toList());
        } else {
            phone.tap(inside + "[data-value='" + input.value() + "']:not([aria-disabled=true])");
        }
    }

    /** Picks a phrase from the list, through whatever lists it is in. */
    void say(Phrase phrase, List<PhraseChoice> choices, Texts texts) {
        PhraseChoice choice = Lists.find(
                choices, each -> PhraseChoice.phrasesIn(List.of(each)).contains(phrase));
        String entry = "#say-" + choices.indexOf(choice);
        String words = Stream.of(
                        choice.label().symbol() == Symbol.NONE
                                ? ""
                                : texts.get(choice.label().symbol().spoken()),
                        texts.get(choice.label().words()))
                .collect(Collectors.joining(" "))
                .strip();
        phone.until(words + " in " + entry, () -> phone.words(entry).strip().equals(words));
        phone.tap(entry);
        if (choice instanceof PhraseChoice.Open open) {
            say(phrase, open.choices(), texts);
        }
    }
}
