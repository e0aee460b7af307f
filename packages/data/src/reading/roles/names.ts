// What a column's name suggests. The data has the last word, in roles.ts, feedback.ts and other-columns.ts.
import { nameKey, withoutType } from "../../keys";

/** `reviewerID` is `reviewer id`, and `Rating (1-5)` is `rating`. */
export const wordsOf = (name: string): string =>
  withoutType(name.normalize("NFKC"))
    .replace(/(?<=.)[([].*[)\]]/, "")
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, " ")
    .trim();

type Test = (name: string) => boolean;

/** The whole name, however its words are joined. */
function whole(words: string): Test {
  const pattern = new RegExp(`^(${words})$`);
  return (name) => pattern.test(nameKey(name));
}

/** A first word that makes `total_items` or `avg_rating` speak of many rows, or of another one. */
const NOT_OWN = /^(avg|average|mean|total|num|number|n|max|min|new|prev|previous|last|next|age|(order|line) item id)\b/;

/** The last words of a name, which in English say what it is. */
function ending(words: string): Test {
  const pattern = new RegExp(`(^| )(${words})$`);
  return (name) => pattern.test(wordsOf(name));
}

const own =
  (test: Test): Test =>
  (name) =>
    test(name) && !NOT_OWN.test(wordsOf(name));
const idOf = (nouns: string) => whole(`(id)?(${nouns})s?(id|idx|key|no|number|uuid)?`);
const ID = "id|idx|index|key|no|nr|num|number|uuid|guid|code|hash|token|ref|uri";
const endsInIdOf = (nouns: string) => own(ending(`(${nouns}) ?(pseudo |hashed )?(${ID})`));
const ratingOf = (words: string) => own(ending(`(${words})( ?value)?( out of| of)?( ?\\d+( to)?)*`));

const USERS = "user|uid|customer|reviewer|rater";
const PEOPLE =
  "u|username|visitor|member|person|student|reader|listener|viewer|player|client|account|profile|guest|buyer";
const OTHER_PEOPLE = "household|shopper|subscriber|learner|patient|donor|cust|consumer|candidate|applicant|cookie";
const ITEMS = "item|iid|movie|film|product|book|song|track|isbn|asin|sku";
const THINGS = "i|article|anime|game|video|recipe|business|restaurant|hotel|course|app|joke|poi|venue|listing|content";
const OTHER_THINGS = "job|stock|prod|offer|news|story|lesson|exercise|beer|wine|episode|podcast|repo|property|variant";
const ANY_THING = `${ITEMS}|${THINGS}|${OTHER_THINGS}|lineitem`;

/** Names for each role. A later test counts only where no column passes an earlier one. */
const NAMES = {
  user: [
    whole(`(${USERS})uniqueid`),
    idOf(USERS),
    idOf(PEOPLE),
    endsInIdOf(`${USERS}|${PEOPLE}|${OTHER_PEOPLE}|anonymous|distinct`),
    idOf(OTHER_PEOPLE),
    ending(`(${USERS}|${PEOPLE}) ?name`),
    ending("e ?mail( address)?"),
  ],
  item: [
    idOf(ITEMS),
    idOf(THINGS),
    own(ending(`sku|asin|isbn ?(10|13)|upc|ean|aid`)),
    endsInIdOf(ANY_THING),
    idOf("title|(item|movie|film|product|book|song|track)(name|title)"),
    idOf("artist|album|place|show|page|post"),
    idOf(`${OTHER_THINGS}|ad|campaign`),
    ending(`(${ANY_THING}|artist) ?(name|title|description)`),
  ],
  rating: [
    whole("(rating|star|score|starrating)s?"),
    ratingOf("overall( rating| score)?|(my|your|user|review|reviewer|customer) ?(rating|score|stars)"),
    (name) => whole("r|rate|grade|vote")(name) || ratingOf("[a-z]*rating|stars|^score")(name),
  ],
  /** Says 1 for chosen, and 0 for shown and not chosen. */
  choice: [
    whole("label|target|y"),
    whole(
      "(is|has|was|did)?(click|like|purchase|buy|bought|convert|conversion|watch|book|booking|accept|recommend|vote)(e?d)?(up|bool|flag)?",
    ),
  ],
  weight: [
    whole("weight|count|cnt|quantity|qty|(play|click|view|listen|purchase|visit)(s|count)"),
    ending("quantity|qty|units|^(num|n|number of|total) (play|click|view|listen|purchase|visit)s"),
    whole("hours|(hours|minutes|ms)(played|watched)|(play|watch)time(forever|ms)?"),
  ],
  /** Might be a rating, if it holds numbers. */
  opinion: [ratingOf("score|satisfaction|feedback|preference|evaluation|nps|^(value|mark|note|points)")],
  event: [whole("(event|action|behaviou?r|interaction)s?(type|name|kind)?|feedbacktype|btag")],
  session: [
    (name) => endsInIdOf("session|visit")(name) || whole("(user)?session")(name),
    whole("(order|invoice|basket|cart|receipt|bill|transaction|search|srch)(id|key|uuid|no)|invoice|basket|receipt"),
    whole("(order|invoice|basket|receipt|bill|transaction)(number|num|ref|code)?"),
  ],
} satisfies Record<string, readonly Test[]>;

export type NamedRole = keyof typeof NAMES;

export const fitsRole = (name: string, role: NamedRole): boolean => NAMES[role].some((test) => test(name));

/** Those whose names fit a role best. `admit` is asked only about those that fit, with the place of their test. */
export function bestNamed<T extends { readonly name: string }>(
  among: readonly T[],
  role: NamedRole,
  admit: (candidate: T, rank: number) => boolean = () => true,
): T[] {
  for (const [rank, test] of NAMES[role].entries()) {
    const found = among.filter((candidate) => test(candidate.name) && admit(candidate, rank));
    if (found.length > 0) return found;
  }
  return [];
}

export const isIdName = ending("[a-z]{3,} (id|uuid|key)");
export const isRowIdName = whole(
  "|#|id|index|idx|unnamed\\d+|column1|(row|rating|review|record|event|line|query)(id|no|number)|row",
);
/** Ids of something that few rows share. */
export const isLineIdName = whole("(review|orderitem|lineitem)id");
export const isHeadlineName = ending("title|headline");
export const isTitleName = whole(`(${ANY_THING}|user|display|full)?(title|name|label)`);
export const isKindName = whole(
  "(activity|transaction|engagement)?(type|kind)|activity|feedback|status|reaction|thumbs?|verb|signal|column\\d+",
);
export const isGenreName = whole("genres?");
export const isTagName = ending("(tag|genre|keyword|topic)s?( name)?");
export const isPriceName = ending("[a-z]*price|cost");
export const isVectorName = ending("(embedding|emb|vector)s?");
export const isCodeName = ending("id|code|zip|zipcode|postcode|isbn|phone");
export const isProseName = ending(
  "(review|comment|remark|description|summary|text|note|plot|overview|synopsis|url|link)s?",
);
export const isTimeName = ending(
  "((unix|date)?time|date|timestamp|tstamp|ts|epoch|when|created|updated|released|at|on)( .*)?",
);
export const isDateName = ending("(date|datetime|timestamp|created|released|at)( .*)?");

/** A way to reach or to name a person. */
export const isPersonalName = whole(
  `(${USERS}|${PEOPLE}|billing|shipping|contact)?(email(address)?|(phone|mobile)(number|no)|ip(address)?)|` +
    `(${USERS}|${PEOPLE}|billing|shipping|contact)(name|phone|address\\d?|street)|` +
    `(${USERS})?(first|last|full|nick|screen|sur|user)name`,
);

/** The bill, which an item fixes wherever it is bought alone. */
export const isBillName = ending(
  "(sub)?total( price| amount| value)?|revenue( .*)?|profit|tax(es)?|freight( value)?|^amount|^sales( value)?",
);

/** Says yes where the choice was taken back. */
export const isRegretName = whole(
  "(is|was|has|item|order)?(return(ed)?|refund(ed)?|cancell?ed|skip(ped)?|disliked?|dismissed|rejected)(flag)?",
);

/** How many were bought. `amount` is as often the bill, so it is never the weight. */
export const isQuantityName = ending("quantity|qty|units|^amount");

/** What else is only known once the choice is made: how others took a review, the variant, the delivery. */
export const isAfterwardsName = (name: string): boolean =>
  whole("cool|timeframe|addtocartorder|evalset|isread|isreviewed")(name) ||
  ending(
    "(helpful(ness)?|verified|paid|shipped|delivered|fulfilled|approved|cancell?ed|refunded|returned|skipped|completed|finished|progress|spent|updated|dwell|conversion)( .*)?|" +
      "^style (colou?r|size|format)( name)?|useful|funny|(n|num) comments|sentiment|votes?|likes|spoiler|reordered|" +
      "(order|financial|fulfill?ment|payment) (status|amount|value)|(watch|play|view) (ratio|duration)|(read|started) at|(delivery|ship|shipping limit|review creation|review answer) (date|timestamp)",
  )(name);

/** Of several times, the one that is likeliest the time of the row itself, and those that date a user or an item. */
export const isMomentName = ending("(timestamp|unix|created|added|event|purchase|order|invoice)( .*)?");
export const isAgeName = ending(
  "(released?|publish(ed)?|publication|birth(day|date)?|dob|joined|sign ?up|since|registered|registration)( .*)?",
);
