package dogwatch.app.ui.lobby;

import dogwatch.app.http.client.LinkState;
import dogwatch.styles.Look;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Prompt;
import javafx.scene.control.Button;

/** Says why a console is no longer connected to its ship. */
final class LinkPrompt {
    private LinkPrompt() {}

    static Prompt of(Look look, LinkState link, Runnable leaveShip) {
        Button leave = Buttons.plain(look, "leave-ship", look.text("link.leave"), leaveShip);
        if (link instanceof LinkState.Removed) {
            return new Prompt(
                    look.text("link.not_aboard"), look.text("link.removed"), look.text("link.removed.detail"), leave);
        } else if (link instanceof LinkState.Refused refused) {
            return new Prompt(look.text("link.not_aboard"), look.text("link.refused"), refused.why(), leave);
        }
        return new Prompt(look.text("link.caption"), look.text("link.title"), look.text("link.detail"), leave);
    }
}
