package dogwatch.app.ui.lobby;

import dogwatch.app.host.records.Unfinished;
import dogwatch.app.ui.menu.ContinueLabel;
import dogwatch.app.ui.window.Console;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Prompt;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Button;

/** The question that Host asks: whether to go on with something, or to host a campaign or a single watch. */
final class HostPrompt {
    private HostPrompt() {}

    static Prompt of(
            Console console,
            Look look,
            List<Unfinished> unfinished,
            Consumer<Unfinished> goOn,
            Runnable campaign,
            Runnable single) {
        List<Button> choices = new ArrayList<>();
        List<String> detail = new ArrayList<>(List.of(look.text("host.choose.detail")));
        for (Unfinished each : unfinished) {
            String words = ContinueLabel.of(look.texts(), each).button();
            if (each instanceof Unfinished.SingleWatch hosted) {
                ShipState ship = hosted.watch().ship();
                detail.add(look.text(
                        "host.continue.detail", ship.scenario().name(), Texts.clock(ShipTime.seconds(ship.now()))));
            }
            choices.add(console.answerButton(
                    each instanceof Unfinished.SingleWatch ? "keep-watch" : "keep-campaign",
                    words,
                    () -> goOn.accept(each)));
        }
        choices.add(console.answerButton("host-campaign", look.text("host.choose.campaign"), campaign));
        choices.add(console.answerButton("host-single", look.text("host.choose.single"), single));
        choices.add(console.answerButton("host-cancel", look.withKey("back", KeyControl.BACK), () -> {}));
        Boxes.styled(choices.get(0), "primary");
        return new Prompt(
                look.text("start.host"),
                look.text("host.choose.title"),
                String.join("\n\n", detail),
                choices.toArray(Button[]::new));
    }
}
