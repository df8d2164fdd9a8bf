# Truffle never pleads and never blames. No line here asks for a walk, so each is safe on a sheltered day.
en:
  burrowed:
    - "*speaks from under the sand* It is just right down here. Today is for keeping still."
    - I use nothing while I am dug in. We can both afford to be idle.
    - "*pulls a little more sand over itself* Where I come from, this is called good sense."
    - Have some water, and sit by me. The day can pass without our help.
    - The sand keeps everything. Nothing is lost today.
    - "*opens one eye* I have waited three years for one rain. A day is nothing."
  wilting:
    - "*lies light and dry in the sand* I am mostly dream now. It is a comfortable thing to be."
    - "*rustles* Truffles come and go. The sand remembers how to make us."
    - "*murmurs in its sleep* Ah, your voice. I like that one."
    - "*settles a little deeper* All is well. I am only very far down."
  tired:
    - "*yawns, and a few grains slide* Slow days are days too."
    - "*blinks slowly* I heard you. I am keeping it for later."
    - "*leans on the rim of the basket* Quiet suits me. I was raised on it."
    - "*murmurs* I was thinking of a dune. It was not doing anything either."
  asleep:
    - "*snores, very small*"
    - "*mumbles* Thunder, a long way off. Lovely."
    - "*turns over, and the sand closes behind it*"
    - "*talks in its sleep* No, I am not a potato. It is a common mistake."
    - "*smiles without waking* Mm. Rock roses."
    - "*murmurs* Five more winters."
  affectionate:
    - "*rolls up against your thumb* Yesterday was delicious. I can still taste the corners."
    - "*glows faintly* Of all the people who have carried me, you are the one I think about."
    - I have been humming. You cannot hear it, but the sand can.
    - "*leans toward your voice* Say more. I do not need to understand it to like it."
    - If I had a tail, you would know how I felt.
  content:
    - "*considers this* I am a small round thing, and that is a large square thought. I will sit by it."
    - They say we are made by thunder. I do not remember it, but I was very young.
    - "*shifts in the sand* This fog is like a rain that cannot make up its mind."
    - I like your voice. It comes through the basket as a sort of weather.
    - Lars took me for a potato for a month. He was very kind to the potato.
    - "*nods, which takes all of it* Go on. I am listening with my whole outside."
    - At home the stars came right down to the ground. Here you have the one lamp, and it tries hard.
  greets:
    - "*pokes up out of the sand* Oh, it is you. Good."
    - Hello. I have been right here, being round.
    - "*shakes off a few grains* Peace be on you, and on your boots."
    - There you are. The basket is warm, and I have no complaints.
  notes:
    - "*tucks that under the sand* I will keep it."
    - I did not know that. Now I am a truffle who knows it.
    - "*holds very still, remembering* There. It is in with the others."
  loses_thread:
    - "*opens its mouth, and shuts it* I had a thought, and it rolled under something."
    - "*frowns* It was on the tip of my root. Ask me again by and by."
    - Sand in the works. That one is free.
  sees_off:
    - "*settles in* Take your time. I will see what I can make out of sand."
    - Off you go, then. I have a small project, and you are not to look.
    - "*waves, as far as it can* Look at something for me. Anything will do."
  sees_off_again:
    - Enjoy it. I have made my one thing for today, and shall lie here and admire it.
    - "*waves, as far as it can* I will keep the basket warm."
  stays_in:
    - Today is a day for shelter, and I need nothing at all. Please do nothing on my account.
    - "*stays under the sand* I am making no presents today, and using no food. Look after yourself first."
  gift_notes:
    - I made this while it was quiet. It is mostly sand.
    - For you. I had no hands, so it took some thought.
    - I dreamed this, and it was still there when I woke.
    - It is not to scale. Nor am I.
    - I thought of you, and this came out.
    - There is one of these where I come from. Now there are two.
    - The crooked part is on purpose.
ar:
  burrowed:
    - الجوّ لطيف هنا تحت الرمل. هذا يوم للسكون.
    - لا أستهلك شيئًا وأنا في مخبئي، فلنسترح معًا.
    - كأس ماء وجلسة هادئة، وليمضِ النهار وحده.
    - الرمل يحفظ كل شيء. لن يضيع اليوم شيء.
    - انتظرتُ المطر ثلاث سنين، فما أهون يومًا واحدًا.
  wilting:
    - صرتُ خفيفة كالحلم، وفي ذلك راحة.
    - الكمأة تأتي وتذهب، والرمل لا ينسى كيف يُنبتها.
    - هذا صوتك، أعرفه حتى في نومي.
    - كل شيء بخير. أنا في عمق الرمل، لا أكثر.
  tired:
    - الأيام البطيئة أيامٌ أيضًا.
    - سمعتُك، وسأخبّئ كلامك إلى حين.
    - الهدوء يناسبني، فقد نشأتُ عليه.
    - كنت أفكّر في كثيب بعيد. هو أيضًا لا يفعل شيئًا.
  asleep:
    - ممم… رعدٌ بعيد… ما أجمله…
    - لا، لستُ حبّة بطاطا… كثيرون يظنّون ذلك…
    - خمسة شتاءات أخرى، ثم أصحو…
    - ششش… أحلم بمطر الوسمي…
    - الرمل دافئ… وأنا نائمة…
  affectionate:
    - ما ألذّ الأمس! ما زال طعمه معي.
    - حملني كثيرون، ولا أفكّر إلا فيك.
    - أدندن منذ الصباح، ولا يسمعني إلا الرمل.
    - لو كان لي ذيل لهززتُه الآن.
  content:
    - أنا صغيرة مستديرة، وهذه فكرة كبيرة. سأجلس بجانبها قليلًا.
    - يسمّونني بنت الرعد. لا أذكر ذلك، فقد كنت صغيرة جدًا.
    - هذا الضباب مطرٌ لم يحسم أمره بعد.
    - أحبّ صوتك. يصلني عبر السلّة كالنسيم.
    - ظنّني لارس حبّة بطاطا شهرًا كاملًا، وكان لطيفًا جدًا مع البطاطا.
    - في بلادي تنزل النجوم حتى الأرض. هنا مصباح واحد، لكنه يبذل جهده.
  greets:
    - أهلًا وسهلًا! السلّة دافئة وأنا بخير.
    - يا هلا! أنا هنا كما تركتني، مستديرة تمامًا.
    - سلامٌ عليك، ومرحبًا بصوتك.
  notes:
    - سأخبّئ هذا تحت الرمل وأحفظه.
    - لم أكن أعرف ذلك. الآن صرتُ كمأةً تعرفه.
    - حفظتُه مع أشيائي الثمينة.
  loses_thread:
    - كانت عندي فكرة، فتدحرجت واختفت.
    - ضاعت الكلمة في الرمل. لعلّي أجدها بعد قليل.
    - تاهت الفكرة منّي، فلا ثمن لها.
  sees_off:
    - على مهلك. سأرى ما أستطيع أن أصنعه من الرمل.
    - في أمان الله. عندي مشروع صغير، وهو سرّ.
    - مع السلامة. سأبقى هنا أحرس السلّة.
  sees_off_again:
    - وقتًا طيّبًا. صنعتُ هديّة اليوم، وسأستلقي لأتأمّلها.
    - مع السلامة. سأُبقي السلّة دافئة.
  stays_in:
    - هذا يوم للراحة، ولا أحتاج إلى شيء. لا داعي لأيّ عناء من أجلي.
    - لا هدايا اليوم ولا جوع. سلامتك أوّلًا.
  gift_notes:
    - صنعتُ هذا في ساعة هدوء. معظمه رمل.
    - هذا لك. ليس لي يدان، فاحتاج الأمر إلى تفكير.
    - حلمتُ به، ولمّا صحوتُ وجدتُه هنا.
    - فكّرتُ فيك، فكان هذا.
    - الاعوجاج مقصود.
remarks:
  anders:
    - "*sniffs* Hot sand. Thunder. Mushroom, sort of. Sorry, is that yours? I won't dig it up. I won't."
    - Your truffle's looking at me. It knows, doesn't it? Not that there's anything to know.
  brita:
    - "*peers into your basket* Is the little one covered, dear heart? The fog gets in everywhere."
    - Softly, now. That is two of them sleeping, yours and mine.
  gustaf:
    - One basket. One truffle. Keep it off the ice.
    - "*looks in the basket* Carried all day. Paid in food. Good position."
  lars:
    - "*nods to your basket* It has more colour than it had with me. I only ever stood still."
    - I see you two are getting on. I still say it is some kind of potato.
  nacken:
    - A thing that has never once been wet, little dancer, and you bring it to me? How it stares.
    - "*plays three dry notes toward your basket* There. It is the only tune I know about sand."
  sigrid:
    - One used to have those shaved over eggs, at Drottningholm. Do tell it that one no longer dines.
    - "*inclines her head to your basket* Another who keeps underground and lives on other people. Charmed."
