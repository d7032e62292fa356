package dogwatch.stations.offwatch;

import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.model.LedgerEntry;
import dogwatch.sim.offwatch.model.PersonId;
import dogwatch.sim.offwatch.model.Receipt;
import dogwatch.styles.input.LocalPlayer;
import dogwatch.styles.text.Texts;
import java.util.ArrayList;
import java.util.List;

/** Turns goods and ledger entries into text. */
public record LedgerText(Texts texts, String console) {
    public LedgerText {
        texts = texts.withBundleOf(LedgerText.class);
    }

    public String goods(Goods goods) {
        String name = texts.name("item", goods.item());
        return texts.get("goods.count", goods.count(), goods.rotten() ? texts.get("goods.rotten", name) : name);
    }

    /** Describes a ledger entry's change, as in "+3 Potato". */
    public String change(LedgerEntry entry) {
        return texts.get(
                entry.change() > 0 ? "ledger.gain" : "ledger.loss",
                Math.abs(entry.change()),
                asset(entry.asset(), Math.abs(entry.change())));
    }

    private String asset(LedgerEntry.Asset asset, int count) {
        if (asset instanceof LedgerEntry.Stored stored) {
            return texts.name("item", stored.item());
        } else if (asset instanceof LedgerEntry.Cooked cooked) {
            return texts.name("recipe", cooked.recipe());
        }
        return texts.get("ledger.credits", name(((LedgerEntry.Credits) asset).of()), count);
    }

    /** Returns a person's name: a local player's own, or else that of the console that they use. */
    public String name(PersonId personId) {
        String player = texts.name("player", personId.second() ? LocalPlayer.SECOND : LocalPlayer.FIRST);
        String elsewhere = personId.console().equals(PersonId.HOME) ? texts.get("ledger.host") : personId.console();
        return personId.console().equals(console) ? player : elsewhere;
    }

    /** Returns a line for each effect that a game had besides its ledger entries. */
    public List<String> notes(Receipt receipt) {
        List<String> notes = new ArrayList<>();
        if (receipt.carcass()) {
            notes.add(texts.get("receipt.carcass"));
        }
        if (receipt.trophy()) {
            notes.add(texts.get("receipt.trophy"));
        }
        if (receipt.morale() > 0) {
            notes.add(texts.get("receipt.morale", receipt.morale()));
        }
        if (receipt.capped()) {
            notes.add(texts.get("receipt.capped"));
        }
        return notes;
    }
}
