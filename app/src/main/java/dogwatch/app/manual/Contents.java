package dogwatch.app.manual;

import static java.util.Objects.requireNonNull;

import dogwatch.styles.text.Texts;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.commonmark.ext.gfm.tables.TableBody;
import org.commonmark.node.Link;
import org.commonmark.node.Node;

/** Sorts the pages into the groups of the table of contents. It follows the table in the README, and leaves no page out. */
final class Contents {

    private final Map<String, ManualPage> pages;
    private final Map<String, ManualPage> unlisted;
    private final Map<String, List<ManualPage>> groups = new LinkedHashMap<>();

    private Contents(Map<String, ManualPage> pages) {
        this.pages = pages;
        unlisted = new LinkedHashMap<>(pages);
    }

    static List<Manual.Group> of(Map<String, ManualPage> pages, Texts texts) {
        Contents contents = new Contents(pages);
        contents.list(texts.get("manual.group.about"), Manual.README);
        contents.followTheReadme(texts.get("manual.group.more"));
        for (ManualPage page : List.copyOf(contents.unlisted.values())) {
            contents.list(
                    page.isCard() ? texts.get("manual.group.cards") : contents.groupByFolder(page, texts), page.path());
        }
        List<Manual.Group> all = new ArrayList<>();
        contents.groups.forEach((title, listed) -> {
            Manual.Group group = new Manual.Group(title, List.copyOf(listed));
            // The cards are what a newcomer needs first, so they come straight after the front page.
            all.add(listed.get(0).isCard() ? 1 : all.size(), group);
        });
        return List.copyOf(all);
    }

    /** A row's first cell names its group, or is empty if that is the group of the row above. */
    private void followTheReadme(String firstGroup) {
        String group = firstGroup;
        for (TableBody table :
                Markdown.all(requireNonNull(pages.get(Manual.README)).document(), TableBody.class)) {
            for (Node row : Markdown.children(table)) {
                String named = Markdown.words(row.getFirstChild());
                group = named.isBlank() ? group : named;
                for (Link link : Markdown.all(row, Link.class)) {
                    list(group, Place.of(link.getDestination()).page());
                }
            }
        }
    }

    /** The pages of a folder with a README of its own, such as the games, go under its title. */
    private String groupByFolder(ManualPage page, Texts texts) {
        ManualPage front = pages.get(page.path().replaceFirst("[^/]+$", Manual.README));
        return front == null || front.equals(page) ? texts.get("manual.group.more") : front.title();
    }

    private void list(String group, String path) {
        ManualPage page = unlisted.remove(path);
        if (page != null) {
            groups.computeIfAbsent(group, first -> new ArrayList<>()).add(page);
        }
    }
}
